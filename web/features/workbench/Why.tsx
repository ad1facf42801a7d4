import type { ReactElement } from 'react';
import { type Kin, kinOf, timingOf } from '../../compiler/schedule/why';
import { countText, quantity } from '../../config/numberText';
import type { Moment } from '../../trace/moment';
import { valueName } from '../../trace/names';

interface WhyProps {
  readonly moment: Moment;
  readonly id: number;
  /** The latest start and the slack would show which operations matter. */
  readonly isChallenge: boolean;
  readonly onSelect: (id: number) => void;
}

const SIDES: readonly Kin[] = ['ancestor', 'descendant'];

/** Why an operation starts when it does. Its cause is a button, so that a delay can be followed to its root. */
export function Why({ moment: { block, visit }, id, isChallenge, onSelect }: WhyProps): ReactElement {
  const { earliest, latest, slack, wait, idle } = timingOf(block.ops, id);
  const kin = [...kinOf(block.ops, id).values()];
  const figures = [
    ['Earliest start', countText(visit.start + earliest), 'The cycle in which its operands are ready'],
    ['Latest start', countText(visit.start + latest), 'Any later, and the block takes longer'],
    ['Slack', quantity(slack, 'cycle'), 'How much later than now it could start'],
  ].slice(0, isChallenge ? 1 : undefined);
  return (
    <div className="why" data-testid="why">
      <dl>
        {figures.map(([name, value, meaning]) => (
          <div key={name} title={meaning}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p>
        {wait === undefined ? (
          'Waited for nothing'
        ) : (
          <>
            Waited for {wait.kind === 'operand' ? 'its operand' : `${block.ops[id]?.unit}, busy with`}{' '}
            <button type="button" className="link-button" onClick={() => onSelect(wait.other)}>
              {valueName(block, wait.other)}
            </button>
          </>
        )}
      </p>
      {idle > 0 && <p>It could start {quantity(idle, 'cycle')} sooner.</p>}
      <ul className="legend note">
        {SIDES.map((side) => (
          <li key={side} data-kin={side}>
            {quantity(kin.filter((each) => each === side).length, side)}
          </li>
        ))}
      </ul>
    </div>
  );
}
