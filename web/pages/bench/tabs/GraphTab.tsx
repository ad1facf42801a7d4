import type { ReactElement } from 'react';
import { createDependencyGraph } from '../../../views/dependencyGraph';
import { Picture } from '../../controls/Picture';
import { Term } from '../../lesson/Term';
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
