import type { ReactElement, ReactNode } from 'react';
import { quantity } from '../../../config/numberText';
import { FPGA_TARGET } from '../../../results/devices';
import type { Entry } from '../../../results/entries';
import { CoreProgress } from '../CoreProgress';
import { Detail } from '../Detail';
import type { TabProps } from './types';

interface FrameProps extends TabProps {
  readonly toolbar: ReactNode;
  /** The view's finding, in a sentence. Absent when there is nothing to show. */
  readonly verdict: string | undefined;
  readonly selected: Entry | undefined;
  readonly children: ReactNode;
}

function absence({ selection: { entries, cores } }: TabProps): string {
  if (cores.done < cores.total) return cores.halt ?? 'Composing the cores…';
  if (entries.length === 0 && cores.total > 0)
    return 'Some part of these cores has not been synthesised on this technology.';
  if (entries.length === 0) return 'Nothing passes these filters.';
  return 'These results lack a figure that this view needs. An FPGA’s have no energy, and mapping alone gives no clock.';
}

/** What the views of the filtered entries share: controls, a finding, and the selected entry beside them. */
export function Frame({ toolbar, verdict, selected, children, ...props }: FrameProps): ReactElement {
  const { state, selection } = props;
  const isMixed =
    state.view === 'scatter' && selection.entries.some(({ record }) => record.target !== state.target);
  const unbuilt = selection.cores.done - selection.cores.entries.length;
  return (
    <div className="explore-frame">
      <div className="explore-main">
        {toolbar}
        <p className="explore-verdict" role="status" aria-busy={selection.cores.done < selection.cores.total}>
          {verdict ?? absence(props)}
        </p>
        {isMixed && (
          <p className="explore-warning">
            Your results (crosses) may be of another technology, so the gap to ours says little about the
            designs.
          </p>
        )}
        {state.of === 'core' && state.target === FPGA_TARGET && (
          <p className="explore-warning">
            These LUT counts are estimates: the register file’s is extrapolated from mappings of up to 128
            bits. The Accuracy tab gives the error.
          </p>
        )}
        {unbuilt > 0 && verdict !== undefined && (
          <p className="note">
            Left out: {quantity(unbuilt, 'core')} with a part that was not synthesised on this technology.
          </p>
        )}
        <CoreProgress cores={selection.cores} />
        {children}
      </div>
      {selected && <Detail {...props} entry={selected} />}
    </div>
  );
}
