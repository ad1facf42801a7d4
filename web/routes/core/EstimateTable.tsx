import type { ReactElement } from 'react';
import { metricText, penalty } from '../../catalog/metrics';
import { countText, quantity } from '../../config/numberText';
import type { Estimate } from './estimate';

interface EstimateTableProps {
  readonly estimates: readonly Estimate[];
  readonly best?: Estimate;
  readonly shown?: Estimate;
  readonly onShow: (muls: number) => void;
}

export function EstimateTable({ estimates, best, shown, onShow }: EstimateTableProps): ReactElement {
  return (
    <table className="figure-table" aria-label="Estimates by multiplier count">
      <thead>
        <tr>
          {['Count', 'Cycles', 'Area', 'Time', 'Area × time'].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {estimates.map((each) => (
          <tr key={each.muls} aria-current={each === shown || undefined}>
            <th scope="row">
              <button
                type="button"
                className="link-button"
                title={`Show the schedule for ${quantity(each.muls, 'multiplier')}`}
                onClick={() => onShow(each.muls)}
              >
                {each.muls}
                {each === best && ' best'}
              </button>
            </th>
            <td>{countText(each.cost.cycles)}</td>
            <td>{metricText('area', each.cost)}</td>
            <td>{metricText('time', each.cost)}</td>
            <td>{timesBest(each, best)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Area × time has awkward units, and only its ratios matter. */
function timesBest({ cost }: Estimate, best: Estimate | undefined): string {
  return best ? `× ${(penalty('area-time', cost) / penalty('area-time', best.cost)).toFixed(2)}` : '–';
}
