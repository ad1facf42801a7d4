import { greatest, least } from 'd3-array';
import { type ReactElement, useMemo } from 'react';
import { METRICS, metricText, readableArea } from '../../../catalog/metrics';
import type { Problem } from '../../../math/refusal';
import { countText } from '../../controls/numberText';
import { Select } from '../../controls/Select';
import { TextField } from '../../controls/TextField';
import { orProblem } from '../../shell/orProblem';
import { type Budget, DEVICES, FPGA_TARGET, rankWithin, readLimit } from '../budget';
import type { Entry } from '../entries';
import { RecordTable } from '../RecordTable';
import { rowOf } from '../rows';
import { nameInSentence, survey } from '../survey';
import { MetricSelect, Toolbar } from '../Toolbar';
import { Frame } from './Frame';
import type { TabProps } from './types';

const ANY_DEVICE = { id: 'any', label: 'Any' };
const DEVICE_OPTIONS = DEVICES.map(({ id, luts, dsps }) => ({
  id,
  label: id,
  description: `${countText(luts)} LUTs, ${dsps} DSPs`,
}));

const problemIn = (limit: number | Problem | undefined): Problem | undefined =>
  typeof limit === 'object' ? limit : undefined;
const numberIn = (limit: number | Problem | undefined): number | undefined =>
  typeof limit === 'number' ? limit : undefined;

function answerOf(
  rivals: readonly Entry[],
  ranked: readonly Entry[],
  { goal, mhz }: Budget,
): string | undefined {
  const [winner] = ranked;
  const [smallest, quickest] = [
    least(rivals, ({ record }) => record.area),
    greatest(rivals, ({ record }) => record.mhz),
  ];
  if (rivals[0] === undefined) return undefined;
  const tally = `At ${rivals[0].record.bits} bits, ${countText(ranked.length)} of ${countText(rivals.length)} ${ranked.length === 1 ? 'meets' : 'meet'} the budget.`;
  if (winner) {
    const clock = mhz === undefined ? 'its own clock' : 'the fixed clock';
    return `${tally} ${nameInSentence(winner)} ${METRICS[goal].praise}: ${metricText(goal, winner.record)}, at ${clock}.`;
  }
  const size = smallest ? ` The smallest takes ${metricText('area', smallest.record)}.` : '';
  return `${tally}${size}${quickest && mhz ? ` The highest clock is ${metricText('clock', quickest.record)}.` : ''}`;
}

export function BudgetTab(props: TabProps): ReactElement {
  const { state, selection, onChange } = props;
  const { y, target, point } = state;
  const { rivals } = useMemo(() => {
    const ours = selection.entries.filter(({ record }) => record.target === target);
    return survey(ours, { x: y, y, target, point });
  }, [selection.entries, y, target, point]);

  const [areaLimit, clockLimit] = (['area', 'clock'] as const).map((key) =>
    orProblem(() => readLimit(key, state[key])),
  );
  const [area, mhz] = [numberIn(areaLimit), numberIn(clockLimit)];
  const device = target === FPGA_TARGET ? DEVICES.find(({ id }) => id === state.device) : undefined;
  const budget = { goal: y, area, mhz, device };
  const ranked = rankWithin(rivals, budget);
  const selected = ranked.find(({ id }) => id === point) ?? ranked[0];
  const isMistyped = (problemIn(areaLimit) ?? problemIn(clockLimit)) !== undefined;
  const { unit } = readableArea(rivals.find(({ record }) => record.areaUnit)?.record.areaUnit);

  const toolbar = (
    <Toolbar
      name="budget"
      rows={selected && (() => ranked.map(({ record }, index) => rowOf(record, { rank: index + 1 })))}
    >
      <MetricSelect label="Rank by" value={y} onChange={(goal) => onChange({ y: goal, point: undefined })} />
      <TextField
        label={unit ? `Most area, ${unit}` : 'Most area'}
        value={state.area}
        placeholder="No limit"
        problem={problemIn(areaLimit)}
        onCommit={(text) => onChange({ area: text })}
      />
      <TextField
        label="Fixed clock, MHz"
        value={state.clock}
        placeholder="Each its own"
        problem={problemIn(clockLimit)}
        onCommit={(clock) => onChange({ clock })}
      />
      {target === FPGA_TARGET && (
        <Select
          label="Must fit"
          value={device?.id ?? ANY_DEVICE.id}
          options={[ANY_DEVICE, ...DEVICE_OPTIONS]}
          onChange={(id) => onChange({ device: id === ANY_DEVICE.id ? undefined : id })}
        />
      )}
    </Toolbar>
  );
  const answer = answerOf(rivals, ranked, budget);
  return (
    <Frame
      {...props}
      toolbar={toolbar}
      verdict={isMistyped && answer ? `Without the limit that could not be read: ${answer}` : answer}
      selected={selected}
    >
      {selected && (
        <RecordTable isRanking entries={ranked} selected={selected.id} state={state} onChange={onChange} />
      )}
    </Frame>
  );
}
