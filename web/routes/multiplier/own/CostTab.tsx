import { LRUCache } from 'lru-cache';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { CORE_TARGETS } from '../../../config/viewKeys';
import { faultOf, type Task, useTask, type Work } from '../../../features/tasks/useTask';
import { type CellCost, type Ecp5Cost, MOST_MAPPING_SECONDS, tiedInputs } from '../../../sim/own/cost';
import type { OpenDesign } from '../../../sim/own/open';
import { Segmented } from '../../../ui/Segmented';
import { withWorker } from '../../../workers/start';
import { chooseCost, openLibrary, useCostChoice } from './costChoice';
import { CostFigures } from './CostFigures';
import '../../../features/cost/cost.css';
import './cost.css';

type Cost = Ecp5Cost | CellCost;

/** A wider design waits for the button. */
const MOST_BITS_UNASKED = 64;
const TECHNOLOGIES = CORE_TARGETS.toReversed();

/** So that coming back to the tab maps nothing again. */
const known = new LRUCache<string, Cost>({ max: 16 });

/** All that decides the figures. */
function keyOf(design: OpenDesign, library: File | undefined): string {
  const { frontend, netlist, widthParameter, width, connection } = design;
  const clock = [...connection.roles].find(([, role]) => role === 'clock');
  const file = library && [library.name, library.size, library.lastModified];
  return JSON.stringify([frontend, netlist.top, widthParameter, width, clock, tiedInputs(design), file]);
}

function Elapsed(): ReactElement {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return <span className="note">{`${seconds} s, of at most ${MOST_MAPPING_SECONDS}`}</span>;
}

function Unfinished({ task, library }: { readonly task: Task; readonly library?: File }): ReactElement {
  const { status } = task;
  if (status.kind === 'running') {
    const isLoaded = status.fraction === 1;
    return (
      <div className="own-cost-wait">
        <label>
          {isLoaded ? 'Mapping' : 'Loading Yosys'} <progress value={isLoaded ? undefined : status.fraction} />
        </label>
        {isLoaded && <Elapsed />}
        <button type="button" className="button" onClick={task.cancel}>
          Cancel
        </button>
      </div>
    );
  }
  const fault = faultOf(task);
  const isOfFile = status.kind === 'refused' && status.problem.field !== 'verilog';
  return (
    <div className="own-cost-wait">
      <p className={fault === undefined ? undefined : 'field-error'} role="alert">
        {isOfFile && `${library?.name} cannot be used. `}
        {fault ?? 'Mapping was cancelled.'}
      </p>
      {!isOfFile && (
        <button type="button" className="button" onClick={task.retry}>
          Map it again
        </button>
      )}
    </div>
  );
}

interface CostTabProps {
  readonly design: OpenDesign;
  /** The worst latency that the check saw. */
  readonly cycles: number | undefined;
}

/** It is given a new `key` for each thing to map, so that no state or figure outlives what it is of. */
function Mapping({
  design,
  cycles,
  library,
  id,
}: CostTabProps & { readonly library?: File; readonly id: string }): ReactElement {
  const { bits } = design.connection;
  const [asked, setAsked] = useState(bits <= MOST_BITS_UNASKED ? design : undefined);
  const [earlier] = useState(known.get(id));
  const work = useMemo((): Work<Cost> | undefined => {
    if (asked === undefined || earlier) return undefined;
    return async ({ signal, report }) => {
      const cost = await withWorker('cost', signal, (service) => service.map(asked, library, report));
      known.set(id, cost);
      return cost;
    };
  }, [asked, earlier, library, id]);
  const task = useTask(work);
  const cost = earlier ?? task.value;
  if (cost) return <CostFigures design={design} cycles={cycles} cost={cost} />;
  if (asked) return <Unfinished task={task} library={library} />;
  return (
    <div className="own-cost-wait">
      <p>
        At {bits} bits, mapping can take a minute or more, and over a gigabyte of memory. It stops after{' '}
        {MOST_MAPPING_SECONDS} seconds.
      </p>
      <button type="button" className="button primary" onClick={() => setAsked(design)}>
        Map it
      </button>
    </div>
  );
}

/** A user's design mapped to an FPGA, or to the cells of a library that they bring. */
export function CostTab({ design, cycles }: CostTabProps): ReactElement {
  const { target, library: held } = useCostChoice();
  const library = target === 'asic' ? held : undefined;
  const id = useMemo(() => keyOf(design, library), [design, library]);
  const opener = (
    <FileTrigger onSelect={(files) => openLibrary(files?.[0])}>
      <Button className={library ? 'button' : 'button primary'}>
        Open {library ? 'another library' : 'a Liberty file'}
      </Button>
    </FileTrigger>
  );
  return (
    <div className="own-cost">
      <div className="own-cost-controls">
        <Segmented
          label="Technology"
          value={target}
          options={TECHNOLOGIES}
          onChange={(chosen) => chooseCost({ target: chosen })}
        />
        {library && opener}
      </div>
      {target === 'asic' && library === undefined ? (
        <div className="own-cost-wait">
          <p>
            For area and clock on a chip, drop a cell library’s Liberty file (.lib) here. It stays in this
            browser.
          </p>
          {opener}
          <p className="note">
            The built-in designs were mapped to osu018_stdcells.lib, from Debian’s package qflow-tech-osu018.
            It is under the GPL, so it is not included. Others work too, such as IHP’s open SG13G2.
          </p>
        </div>
      ) : (
        <Mapping key={id} id={id} design={design} cycles={cycles} library={library} />
      )}
    </div>
  );
}
