import { affineStandard } from './formulas/affine';
import type { GroupLaw } from './formulas/law';
import { projectiveJaveed } from './formulas/projective';
import type { Method, PublishedOrder } from './program';

/** A column of a printed table, with each result under its name in our formulas. */
const lane = (names: string): string[] => names.split(' ');

const ORDERS: readonly (PublishedOrder & { readonly law: GroupLaw; readonly method: string })[] = [
  {
    law: affineStandard,
    method: 'da',
    muls: 1,
    source: 'Javeed 2016, Tables 5.2 and 5.3',
    blocks: {
      double: { add: lane('v 2x 2x² 3x² u x3 t y3'), mul0: lane('x² λ² λ·t') },
      add: { add: lane('u v x+xP x3 t y3'), mul0: lane('λ² λ·t') },
    },
  },
  {
    law: projectiveJaveed,
    method: 'da',
    muls: 3,
    source: 'Javeed 2016, Tables 5.8 and 5.9',
    blocks: {
      double: {
        add: lane('m X+Z 2m 3m s B 2B h t 2R² Y3'),
        mul0: lane('Y·Z s² Z3 X3'),
        mul1: lane('w w² R²'),
        mul2: lane('R X·R w·t'),
      },
      add: {
        add: lane('u v 2T u²·W−v³ A T−A Y3'),
        mul0: lane('S yP·Z u² T X3'),
        mul1: lane('U xP·Z v² u²·W Z3'),
        mul2: lane('W v³ v³·S u·(T−A)'),
      },
    },
  },
  {
    law: projectiveJaveed,
    method: 'daa',
    muls: 4,
    source: 'Javeed 2016, Table 5.10, with its five misprints mended',
    blocks: {
      'double + add': {
        add: lane('m Xq+Zq 2m 3m s u v B 2B h t 2R² 2T u²·W−v³ A T−A Y3 Y3′'),
        mul0: lane('S w R R² T Z3′'),
        mul1: lane('U Yr·Zq Z3 Xq·R u²·W X3′'),
        mul2: lane('W Xr·Zq u² v³ v³·S w·t'),
        mul3: lane('Yq·Zq s² v² w² X3 u·(T−A)'),
      },
    },
  },
];

export function publishedOrder(law: GroupLaw, method: Method): PublishedOrder | undefined {
  const found = ORDERS.find((order) => order.law === law && order.method === method.id);
  return found && { source: found.source, muls: found.muls, blocks: found.blocks };
}
