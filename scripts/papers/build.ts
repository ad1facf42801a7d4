import type { Report } from '../../web/results/papersReport';
import { baldwinTables } from './baldwin';
import { headline, javeedTables } from './javeed';
import { liTable } from './li';
import type { Meter } from './measure';

export async function buildReport(meter: Meter): Promise<Report> {
  return {
    title: 'Against the papers',
    introduction:
      'Our figures are counted on the Verilator model of the core, with the `best` scheduler. The printed ones are the papers’ own. A correction is our arithmetic, which the authors have not confirmed, and a change is measured from it.',
    headline: await headline(meter),
    tables: [...(await javeedTables(meter)), ...(await baldwinTables(meter)), await liTable(meter)],
  };
}
