import type { CostRecord } from '../catalog/records';

export interface Device {
  readonly id: string;
  /** Each LUT has a flip-flop beside it. */
  readonly luts: number;
  readonly dsps: number;
  readonly blockRams: number;
}

/**
 * Lattice's ECP5 family, as nextpnr 0.11 counts it. It gives the smallest the next one's die, so that row is
 * from the family's data sheet (FPGA-DS-02012, Table 1.1), in round figures. A DSP is one 18 × 18 multiplier.
 */
export const DEVICES: readonly Device[] = [
  { id: 'LFE5U-12', luts: 12_000, dsps: 28, blockRams: 32 },
  { id: 'LFE5U-25', luts: 24_288, dsps: 28, blockRams: 56 },
  { id: 'LFE5U-45', luts: 43_848, dsps: 72, blockRams: 108 },
  { id: 'LFE5U-85', luts: 83_640, dsps: 156, blockRams: 208 },
];
export const DEVICE_IDS = DEVICES.map(({ id }) => id);
export const FPGA_TARGET = 'ecp5';

export interface Occupancy {
  readonly resource: string;
  readonly share: number;
}

/** The resource of which a design takes the largest share. It fits if that is at most 1. */
export function occupancy(record: CostRecord, device: Device): Occupancy {
  const { area = 0, flipFlops = 0, dsps = 0, blockRams = 0 } = record;
  return [
    { resource: 'LUTs', share: area / device.luts },
    { resource: 'flip-flops', share: flipFlops / device.luts },
    { resource: 'DSPs', share: dsps / device.dsps },
    { resource: 'RAM blocks', share: blockRams / device.blockRams },
  ].reduce((most, next) => (next.share > most.share ? next : most));
}
