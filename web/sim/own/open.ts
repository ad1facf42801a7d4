import { type OwnDesign, portKey } from '../../config/ownDesign';
import { type Elaborated, elaborate } from '../../netlist/elaborate';
import type { Yosys } from '../../netlist/yosys';
import type { Connection } from './connection';
import { guessConnection } from './guess';

/** A user's design, ready for a `Driver`. It is plain data, so it can leave a worker. */
export interface OpenDesign extends Elaborated {
  readonly own: OwnDesign;
  readonly connection: Connection;
}

/** Reads and connects a design. With `width`, its width parameter is set to that, if it has one. */
export async function openDesign(own: OwnDesign, yosys: Yosys, width?: number): Promise<OpenDesign> {
  const { verilog, choices } = own;
  const elaborated = await elaborate(
    { verilog, top: choices.top, widthParameter: choices.widthParameter, width },
    yosys,
  );
  const { netlist, warnings } = elaborated;
  const strays = [...(choices.roles?.keys() ?? [])]
    .filter((name) => !netlist.ports.some((port) => port.name === name))
    .map((name) => ({ message: `${portKey(name)} is ignored: ${netlist.top} has no port ${name}.` }));
  const connection = guessConnection(netlist, choices, elaborated.width);
  return { ...elaborated, own, connection, warnings: [...strays, ...warnings] };
}
