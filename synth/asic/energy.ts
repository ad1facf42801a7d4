import { sum } from 'd3-array';
import { PJ_PER_NW_NS } from '../../web/catalog/metrics';
import type { Pin } from '../../web/gates/library';
import type { Netlist } from '../../web/gates/netlist';
import type { Activity } from './simulator';

export interface OperatingPoint {
  readonly volts: number;
  readonly periodNs: number;
  readonly slewNs: number;
  readonly outputLoadPf: number;
}

export interface Energy {
  readonly dynamicPj: number;
  readonly leakagePj: number;
}

export function leakageNw(netlist: Netlist): number {
  return sum(netlist.instances, ({ cell }) => cell.leakageNw);
}

/**
 * The energy of all of `activity`. A toggle costs ½CV² for the pins on its net, and the internal energy that
 * the library lists for each of those pins. Every cell leaks all the time.
 */
export function energyOf(netlist: Netlist, activity: Activity, point: OperatingPoint): Energy {
  const pinsOn = Array.from({ length: netlist.netCount }, (): Pin[] => []);
  for (const { cell, inputs, outputs } of netlist.instances) {
    const nets = [...inputs, ...outputs];
    [...cell.inputs, ...cell.outputs].forEach((pin, index) => pinsOn[nets[index] ?? 0]?.push(pin));
  }
  const outputNets = new Set(netlist.outputNets);
  const togglePj = pinsOn.map((pins, net) => {
    const loadPf = sum(pins, (pin) => pin.capacitancePf) + (outputNets.has(net) ? point.outputLoadPf : 0);
    const internalPj = sum(pins, (pin) => pin.internalPj({ loadPf, slewNs: point.slewNs }));
    return (loadPf * point.volts ** 2) / 2 + internalPj;
  });
  return {
    dynamicPj: sum(togglePj, (energy, net) => energy * (activity.toggles[net] ?? 0)),
    leakagePj: leakageNw(netlist) * activity.cycles * point.periodNs * PJ_PER_NW_NS,
  };
}
