import type { ReactElement } from 'react';
import { formatFigures, type Report } from '../../results/papersReport';
import { Panel } from '../../ui/Panel';
import { Prose } from './Prose';

export function Headline({ title, text, bars }: Report['headline']): ReactElement {
  const most = Math.max(...bars.map(({ cycles }) => cycles));
  return (
    <Panel title={title}>
      <ul className="papers-chart">
        {bars.map(({ label, cycles, link }) => (
          <li key={label}>
            {link === undefined ? <span>{label}</span> : <a href={link}>{label}</a>}
            <span>
              <span
                className={link === undefined ? 'papers-bar published' : 'papers-bar'}
                style={{ width: `${(100 * cycles) / most}%` }}
              >
                {formatFigures([cycles])} cycles
              </span>
            </span>
          </li>
        ))}
      </ul>
      <Prose text={text} />
    </Panel>
  );
}
