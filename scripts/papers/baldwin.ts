import { affineStandard } from '../../web/catalog/formulas/affine';
import { ZACAU, ZADD_Z, ZADDC, ZADDU, ZDAU, ZDAU_Z } from '../../web/catalog/formulas/coZ';
import {
  edwardsDedicated,
  edwardsUnified,
  extendedDedicated,
  extendedUnified,
} from '../../web/catalog/formulas/edwards';
import { HUTTER_1, HUTTER_2, HUTTER_3, RECOVERY_1, RECOVERY_2 } from '../../web/catalog/formulas/hutter';
import { jacobianBaldwin } from '../../web/catalog/formulas/jacobian';
import type { GroupLaw } from '../../web/catalog/formulas/law';
import { projectiveBaldwin } from '../../web/catalog/formulas/projective';
import { readCoreConfig } from '../../web/config/core';
import type { Reason, Table } from '../../web/results/papersReport';
import { linkTo, tableOf, type Draft, type Meter } from './measure';
import { measureStages } from './stages';

interface Entry {
  readonly label: string;
  readonly formulas: readonly string[];
  /** The coordinates, formulas and method of a program that uses it. */
  readonly program: string;
  readonly printed: readonly number[];
  readonly corrected?: readonly number[];
  readonly reasons: readonly Reason[];
}

const DIVISION: Reason = {
  title: 'Division',
  text: 'Baldwin inverts the slope’s divisor and then multiplies. Our divider gives the quotient, which saves that product. Neither count includes the division itself.',
};
const SEARCH: Reason = {
  title: 'Search',
  text: 'Baldwin’s list scheduler fills each stage in turn and never goes back. An exact search, over products that we bracket to keep the chains short, packs the same number into fewer stages.',
};
const OTHER_ADDITION: Reason = {
  title: 'Another formula',
  text: 'His row counts Algorithm 32, which is really the unified law. Ours is his dedicated Algorithm 7, factored into as many products, 13, with shorter chains.',
};
const ZDAU_COUNT: Reason = {
  title: 'Misprint',
  text: 'Algorithm 43 has 16 products, so one multiplier cannot finish in 15 stages. His Table 3.9 uses 16.',
};
const SHARED_PRODUCT: Reason = {
  title: 'Shared product',
  text: 'Two results need Z·U. Working it out once leaves 16 products, not 17.',
};

function entry(
  label: string,
  formulas: readonly string[],
  program: string,
  printed: readonly number[],
  ...reasons: Reason[]
): Entry {
  return { label, formulas, program, printed, reasons };
}

function doubling({ double, add }: GroupLaw): string {
  return double ?? add;
}

const TABLE_3_2: readonly Entry[] = [
  entry('Affine doubling', [doubling(affineStandard)], 'affine standard da', [4, 4, 4, 4], DIVISION),
  entry('Affine addition', [affineStandard.add], 'affine standard da', [3, 3, 3, 3], DIVISION),
  entry('Projective doubling', [doubling(projectiveBaldwin)], 'projective baldwin da', [13, 7, 5, 4]),
  entry('Projective addition', [projectiveBaldwin.add], 'projective baldwin da', [14, 7, 6, 4], SEARCH),
  entry('Jacobian doubling', [doubling(jacobianBaldwin)], 'jacobian baldwin da', [10, 6, 5, 5], SEARCH),
  entry('Jacobian addition', [jacobianBaldwin.add], 'jacobian baldwin da', [16, 8, 6, 5]),
  entry('Edwards doubling', [doubling(edwardsDedicated)], 'edwards dedicated da', [8, 4, 3, 3]),
  entry('Edwards addition', [edwardsDedicated.add], 'edwards dedicated da', [13, 7, 5, 5], OTHER_ADDITION),
  entry('Extended doubling', [doubling(extendedDedicated)], 'extended dedicated da', [9, 5, 4, 3]),
  entry('Extended addition', [extendedDedicated.add], 'extended dedicated da', [10, 5, 4, 3]),
];

const TABLE_3_8: readonly Entry[] = [
  entry(
    'Jacobian doubling, then addition',
    [doubling(jacobianBaldwin), jacobianBaldwin.add],
    'jacobian baldwin daa-lr',
    [26, 13, 9, 8],
  ),
  entry('Unified Edwards', [edwardsUnified.add], 'edwards unified da', [14, 9, 7, 6], SEARCH),
  entry('Unified extended', [extendedUnified.add], 'extended unified da', [11, 6, 4, 3]),
  entry('ZADDU', [`${ZADDU}\n${ZADD_Z}`], 'co-z zaddc ladder', [7, 4, 3, 3]),
  entry('ZADDC', [`${ZADDC}\n${ZADD_Z}`], 'co-z zaddc ladder', [9, 5, 3, 3]),
  {
    ...entry('ZDAU', [`${ZDAU}\n${ZDAU_Z}`], 'co-z zdau joye', [15, 9, 7, 6], ZDAU_COUNT, SEARCH),
    corrected: [16, 9, 7, 6],
  },
  entry('ZDAU′', [ZDAU], 'co-z-xy zdau signed-digit', [14, 8, 6, 5], SEARCH),
  entry('AddDblCoZ1', [HUTTER_1], 'co-z-xz hutter-1 ladder', [17, 9, 6, 5], SHARED_PRODUCT),
  entry('AddDblCoZ2', [HUTTER_2], 'co-z-xz hutter-2 ladder', [16, 8, 6, 5]),
  entry('AddDblCoZ3', [HUTTER_3], 'co-z-xz hutter-3 ladder', [15, 8, 5, 5]),
  entry('ZACAU′', [ZACAU], 'co-z-xy zacau ladder', [14, 7, 5, 4]),
  entry('Recovery 1 (Table 3.9)', [RECOVERY_1], 'co-z-xz hutter-1 ladder', [12, 6, 5, 4], SEARCH),
  entry('Recovery 2 (Table 3.9)', [RECOVERY_2], 'co-z-xz hutter-3 ladder', [13, 7, 5, 4]),
];

function programLink(program: string): string {
  const [coords = '', formulas = '', method = ''] = program.split(' ');
  const curve = ['edwards', 'extended'].includes(coords) ? 'E-222' : 'secp192r1';
  return linkTo(readCoreConfig({ curve, coords, formulas, method, design: 'r2im', muls: '3' }));
}

async function rowsOf(meter: Meter, entries: readonly Entry[]): Promise<Draft[]> {
  const rows: Draft[] = [];
  for (const { formulas, program, ...row } of entries) {
    const ours: number[] = [];
    for (const muls of [1, 2, 3, 4]) ours.push(await measureStages(meter, formulas, muls));
    rows.push({ ...row, link: programLink(program), ours });
  }
  return rows;
}

export async function baldwinTables(meter: Meter): Promise<Table[]> {
  return [
    tableOf(
      {
        title: 'Baldwin 2013, Table 3.2: stages of doubling and addition',
        unit: 'stages',
        method:
          'Stages of multiplication on 1, 2, 3 and 4 multipliers. Each formula runs alone on a 192-bit `r2im` core, and we count how many whole products fit in its cycles.',
      },
      await rowsOf(meter, TABLE_3_2),
    ),
    tableOf(
      {
        title: 'Baldwin 2013, Table 3.8: stages of the regular methods',
        unit: 'stages',
        method:
          'Counted as for Table 3.2. Our co-Z programs schedule ZADDC and ZADDU as one block, so a step on the Core page can take fewer stages than the two rows add up to.',
      },
      await rowsOf(meter, TABLE_3_8),
    ),
  ];
}
