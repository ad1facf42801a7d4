import { type ReactElement, useMemo } from 'react';
import { METRICS, metricText, readableArea } from '../../../catalog/metrics';
import { countText } from '../../../config/numberText';
import { orProblem, type Problem } from '../../../math/refusal';
import { type Budget, nearestTo, rankWithin, readLimit } from '../../../results/budget';
import { DEVICES, FPGA_TARGET } from '../../../results/devices';
import type { Entry } from '../../../results/entries';
import { rowOf } from '../../../results/rows';
import { targetsOf } from '../../../results/space';
import { moveTo } from '../../../results/state';
import { nameInSentence, survey } from '../../../results/survey';
import { Select } from '../../../ui/Select';
import { TextField } from '../../../ui/TextField';
import { RecordTable } from '../RecordTable';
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

/** The answer in words, and the entries that the table lists under it. */
function answerOf(
  rivals: readonly Entry[],
  budget: Budget,
): { text?: string; listed: Entry[]; isMet: boolean } {
  const { goal, mhz } = budget;
  const ranked = rankWithin(rivals, budget);
  const [winner] = ranked;
  if (rivals[0] === undefined) return { listed: [], isMet: false };
  const tally = `At ${rivals[0].record.bits} bits, ${countText(ranked.length)} of ${countText(rivals.length)} ${ranked.length === 1 ? 'meets' : 'meet'} the budget.`;
  if (winner) {
    const clock = mhz === undefined ? 'its own clock' : 'the fixed clock';
    const text = `${tally} ${nameInSentence(winner)} ${METRICS[goal].praise}: ${metricText(goal, winner.record)}, at ${clock}.`;
    return { text, listed: ranked, isMet: true };
  }
  const { by, nearest } = nearestTo(rivals, budget);
  const best =
    by === 'clock' ? 'highest clock is' : `smallest${mhz === undefined ? '' : ' at that clock'} takes`;
  const miss = nearest[0]
    ? ` The ${best} ${metricText(by, nearest[0].record)}, and the table lists the nearest.`
    : '';
  return { text: tally + miss, listed: nearest, isMet: false };
}

export function BudgetTab(props: TabProps): ReactElement {
  const { space, state, selection, onChange } = props;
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
  const { text: answer, listed, isMet } = answerOf(rivals, { goal: y, area, mhz, device });
  const selected = listed.find(({ id }) => id === point) ?? listed[0];
  const isMistyped = (problemIn(areaLimit) ?? problemIn(clockLimit)) !== undefined;
  const { unit } = readableArea(rivals.find(({ record }) => record.areaUnit)?.record.areaUnit);

  const toolbar = (
    <Toolbar
      name="budget"
      rows={isMet ? () => listed.map(({ record }, index) => rowOf(record, { rank: index + 1 })) : undefined}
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
  return (
    <Frame
      {...props}
      toolbar={toolbar}
      verdict={isMistyped && answer ? `Without the limit that could not be read: ${answer}` : answer}
      selected={selected}
    >
      {target !== FPGA_TARGET && targetsOf(space, state.of).includes(FPGA_TARGET) && (
        <p className="note">
          <button
            type="button"
            className="link-button"
            onClick={() =>
              onChange({
                ...moveTo(space, state, state.of, FPGA_TARGET),
                y: y.includes('energy') ? 'time' : y,
              })
            }
          >
            See what fits an FPGA instead
          </button>
        </p>
      )}
      {selected && (
        <RecordTable isRanking entries={listed} selected={selected.id} state={state} onChange={onChange} />
      )}
    </Frame>
  );
}
