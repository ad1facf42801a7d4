import type { ReactElement } from 'react';
import { Picture } from '../../../ui/Picture';
import { createDependencyGraph } from '../../../views/dependencyGraph';
import { Term } from '../../glossary/Term';
import type { TabProps } from './types';

export function GraphLegend({ moment: { block } }: TabProps): ReactElement {
  return (
    <ul className="legend note">
      <li data-kind="mul">multiply</li>
      <li data-kind="add">add, subtract</li>
      {block.ops.some(({ op }) => op === 'div') && <li data-kind="div">divide</li>}
      {block.longestChain.length > 0 && (
        <li data-kind="chain">
          <Term id="longest-chain">longest chain</Term>
        </li>
      )}
    </ul>
  );
}

export function GraphTab({ scene: { frame }, moment: { block }, focus }: TabProps): ReactElement {
  return (
    <Picture
      create={createDependencyGraph}
      props={{ block, operations: frame.operations, cycle: frame.cycle, ...focus }}
    />
  );
}
