import { type ReactElement, useCallback, useMemo } from 'react';
import type { NumberBase } from '../../../config/numberText';
import { faultOf, useTask, useWorker } from '../../../features/tasks/useTask';
import type { Place } from '../../../math/refusal';
import { endsOf, logicBefore, type Part, partsOf } from '../../../netlist/schematic';
import { placesOfDrivers } from '../../../netlist/source';
import { portWith } from '../../../sim/own/connection';
import { distinctSignals, type OwnRun } from '../../../sim/own/run';
import type { Marking } from '../../../trace/reading';
import { shortText, wholeText } from '../../../trace/spelling';
import { Picture } from '../../../ui/Picture';
import { Select } from '../../../ui/Select';
import { createSchematic, type Live } from '../../../views/schematic';

const WHOLE = '*';
/** A larger design opens on the logic before one register. */
const MOST_AT_FIRST = 24;
/** Beyond this ELK takes too long, and nobody could read the picture. */
const MOST_DRAWN = 400;
const MOST_PINS = 1500;
const BITS_PER_DIGIT = { bin: 1, dec: Math.log2(10), hex: 4 };

interface SchematicTabProps extends Marking {
  readonly run: OwnRun;
  readonly base: NumberBase;
  readonly cycle: number;
  /** The register or output whose logic is on show. */
  readonly cone: string | undefined;
  readonly onCone: (cone: string) => void;
  readonly onPlace: (place: Place) => void;
}

export function SchematicTab({
  run,
  base,
  cycle,
  cone,
  onCone,
  onPlace,
  ...marking
}: SchematicTabProps): ReactElement {
  const { design } = run.recording;
  const { netlist, connection, own } = design;
  const all = useMemo(
    () => partsOf(netlist, distinctSignals(netlist), portWith(connection, 'clock') ?? ''),
    [netlist, connection],
  );
  const ends = useMemo(() => endsOf(all), [all]);
  const usual = useMemo(() => {
    if (all.length <= MOST_AT_FIRST) return WHOLE;
    const sizes = ends.slice(0, MOST_DRAWN).map((end) => ({ end, size: logicBefore(all, end).length }));
    return (
      sizes.filter(({ size }) => size <= MOST_DRAWN).sort((one, other) => other.size - one.size)[0]?.end ??
      WHOLE
    );
  }, [all, ends]);
  const shown = cone === WHOLE || ends.includes(cone ?? '') ? (cone ?? usual) : usual;
  const parts = useMemo(() => logicBefore(all, shown), [all, shown]);
  const isTooLarge =
    parts.length > MOST_DRAWN ||
    parts.flatMap(({ pins }) => pins.flatMap(({ sources }) => sources)).length > MOST_PINS;

  const worker = useWorker('schematic');
  const work = useCallback(() => worker().layOut(parts, BITS_PER_DIGIT[base]), [worker, parts, base]);
  const task = useTask(isTooLarge ? undefined : work);

  const liveOf = ({ kind, value, select }: Part): Live => {
    const now = run.read(value, cycle);
    const held = kind === 'next' ? run.read(value, Math.min(cycle + 1, run.cycles)) : now;
    // The run ends before the last cycle's edge.
    const isKnown = kind !== 'next' || cycle < run.cycles;
    return {
      text: isKnown ? shortText(held, base) : '–',
      whole: isKnown ? wholeText(held, base) : '–',
      select: select && run.read(select, cycle),
      changes: held !== now,
    };
  };
  const open = ({ kind, place, signal }: Part): void => {
    const assigned =
      signal === undefined
        ? undefined
        : placesOfDrivers(own.verilog, netlist.top, signal).at(kind === 'input' ? 0 : -1);
    const at = kind === 'logic' || kind === 'multiplexer' ? (place ?? assigned) : (assigned ?? place);
    if (at) onPlace(at);
  };

  return (
    <div className="own-schematic">
      <div className="own-tools">
        <Select
          label="Show"
          value={shown}
          options={[
            { id: WHOLE, label: 'The whole design' },
            ...ends.slice(0, MOST_DRAWN).map((id) => ({ id, label: `The logic before ${id}` })),
          ]}
          onChange={onCone}
        />
      </div>
      <div className="own-picture">
        {task.value ? (
          <Picture
            create={createSchematic}
            props={{ layout: task.value, liveOf, onOpen: open, ...marking }}
          />
        ) : (
          <p className="note" role="status">
            {isTooLarge
              ? `This has ${parts.length} parts, which is too many to draw. Show the logic before one register, or use a smaller width.`
              : (faultOf(task) ?? 'Laying it out…')}
          </p>
        )}
      </div>
      <p className="note">A dotted wire is not selected. Click a part for its line.</p>
    </div>
  );
}
