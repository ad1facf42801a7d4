import { memo, type ReactElement } from 'react';
import { formatLink } from '../../../config/link';
import { countText, quantity } from '../../../config/numberText';
import { coreLinkFields } from '../../../features/own/use';
import { faultOf, type Task } from '../../../features/tasks/useTask';
import type { Place } from '../../../math/refusal';
import { superscript } from '../../../math/polynomial';
import { type Stage, STAGES } from '../../../sim/own/check';
import type { Connection } from '../../../sim/own/connection';
import type { Failure } from '../../../sim/own/failure';
import type { OpenDesign } from '../../../sim/own/open';
import { PROOF_BITS } from '../../../sim/own/proof';
import type { Verdict as Judgement } from '../../../sim/own/verdict';
import { BigNumber } from '../../../ui/BigNumber';
import { ResultButton, ResultLink } from '../../../ui/freshness';
import { type Column, Table } from '../../../ui/Table';
import { Verdict } from '../../../ui/Verdict';

const TITLES: Readonly<Record<Stage, string>> = {
  small: 'Every product on small moduli',
  edges: 'Edge cases at each length',
  full: 'Moduli of the full length',
  chained: 'Operations back to back',
  powerUp: 'Random state at power-up',
};

interface Row {
  readonly title: string;
  readonly outcome: ReactElement | string;
}

const COLUMNS: readonly Column<Row>[] = [
  { heading: 'Test', cell: ({ title }) => title, isText: true },
  { heading: 'Outcome', cell: ({ outcome }) => outcome, isText: true },
];

function jobOf({ operator, rBits }: Connection): string {
  const r = `, with R = 2${superscript(rBits)}`;
  if (operator === 'divide') return 'x/y mod p';
  if (operator === 'invert') return rBits === 0 ? '1/x mod p' : `R²/x mod p${r}`;
  return rBits === 0 ? 'x·y mod p' : `x·y/R mod p${r}`;
}

function rowsOf({ counts, failedIn, exhaustedTo, proof }: Judgement, isRunning: boolean): Row[] {
  const next = STAGES.find((stage) => counts[stage] === undefined) ?? 'proof';
  const pending = (stage: string): string => (!isRunning ? 'Not reached' : stage === next ? 'Running…' : '');
  const stages = STAGES.map((stage): Row => {
    const count = counts[stage];
    const title =
      stage === 'small' && exhaustedTo && !failedIn ? `Every product, to p = ${exhaustedTo}` : TITLES[stage];
    if (count === undefined || count === 0)
      return { title, outcome: count === 0 ? 'It takes none' : pending(stage) };
    return {
      title,
      outcome: (
        <Verdict agrees={stage !== failedIn}>
          {stage === failedIn ? 'Failed' : `${countText(count)} passed`}
        </Verdict>
      ),
    };
  });
  const proved = proof && proof.kind !== 'skipped' && (
    <Verdict agrees={proof.kind === 'proved'}>{proof.kind === 'proved' ? 'Proved' : 'Failed'}</Verdict>
  );
  return [
    ...stages,
    {
      title: `Proof at ${PROOF_BITS} bits, from any state`,
      outcome: proof ? proved || 'Not made' : pending('proof'),
    },
  ];
}

interface CounterexampleProps {
  readonly failure: Failure;
  readonly onOpen: (failure: Failure) => void;
  readonly onPlace: (place: Place) => void;
}

function Counterexample({ failure, onOpen, onPlace }: CounterexampleProps): ReactElement {
  const { trial, got, want, width, cycle, message, place } = failure;
  const earlier = trial.after?.length ?? 0;
  return (
    <div className="own-failure">
      <p>
        The smallest failure found{width !== undefined && `, with the width set to ${width}`}
        {earlier > 0 && `, after ${quantity(earlier, 'earlier operation')}`}: with p ={' '}
        <BigNumber value={trial.p} />, x = <BigNumber value={trial.x} /> and y = <BigNumber value={trial.y} />
        , it{' '}
        {got === undefined ? (
          'does not finish'
        ) : (
          <>
            gives <BigNumber value={got} />
          </>
        )}
        . It should give <BigNumber value={want} />.
      </p>
      <p>
        {message}{' '}
        {place && (
          <button type="button" className="link-button" onClick={() => onPlace(place)}>
            Line {place.line}
          </button>
        )}
      </p>
      {cycle !== undefined && (
        <ResultButton className="button primary" onPress={() => onOpen(failure)}>
          Open it at cycle {countText(cycle)}
        </ResultButton>
      )}
    </div>
  );
}

interface CheckTabProps extends Omit<CounterexampleProps, 'failure'> {
  readonly design: OpenDesign;
  readonly task: Task<Judgement>;
}

export const CheckTab = memo(function CheckTab({ design, task, ...actions }: CheckTabProps): ReactElement {
  const { connection } = design;
  const { status, value: judgement = { counts: {}, gap: connection.gap } } = task;
  const { failure, latency, widest, proof, failedIn } = judgement;
  const isRunning = status.kind === 'running';
  const cycles =
    latency &&
    (latency.min === latency.max
      ? quantity(latency.max, 'cycle')
      : `${countText(latency.min)} to ${quantity(latency.max, 'cycle')}`);
  return (
    <div className="own-check">
      <div className="own-headline" role="status">
        {status.kind === 'done' ? (
          <Verdict agrees={!failure}>{failure ? 'It has a fault' : 'It passes every test'}</Verdict>
        ) : (
          <p>
            {isRunning ? 'Checking…' : `The check stopped. ${faultOf(task) ?? ''}`}{' '}
            <button type="button" className="link-button" onClick={isRunning ? task.cancel : task.retry}>
              {isRunning ? 'Stop' : 'Check again'}
            </button>
          </p>
        )}
        <p className="note">
          Taken as {jobOf(connection)}, on {connection.bits} bits.{cycles && ` It takes ${cycles}.`}
        </p>
      </div>
      {failure && <Counterexample failure={failure} {...actions} />}
      <Table
        label="Tests"
        columns={COLUMNS}
        rows={rowsOf(judgement, isRunning)}
        rowKey={({ title }) => title}
      />
      {status.kind === 'done' && !failure && connection.operator === 'multiply' && (
        <p className="own-uses">
          Use it as a core’s multiplier:
          <ResultLink className="button" href={formatLink('core', coreLinkFields('core', design))}>
            On a curve
          </ResultLink>
          <ResultLink className="button" href={formatLink('exponent', coreLinkFields('exponent', design))}>
            For a power
          </ResultLink>
        </p>
      )}
      {failedIn && (
        <p className="note">
          {widest === undefined
            ? 'No length of modulus passed.'
            : `The widest moduli that passed, one product at a time, have ${widest} bits.`}
        </p>
      )}
      {proof?.kind === 'skipped' && <p className="note">No proof: {proof.reason}</p>}
    </div>
  );
});
