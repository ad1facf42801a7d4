import type { Range } from './range';

export interface Channel {
  /** A scope inside the top one. */
  readonly scope?: string;
  readonly name: string;
  readonly bits: number;
  /** Its value in the cycle that the probe last went to. */
  readonly read: () => bigint;
}

export interface Probe {
  readonly top: string;
  readonly channels: readonly Channel[];
  readonly goTo: (cycle: number) => void;
}

/** A nominal clock: cycle t begins at 10·t ns. */
const PERIOD_NS = 10;
const CLOCK_CODE = 'c';

function codeOf(index: number): string {
  return `s${index.toString(36)}`;
}

function declarations({ top, channels }: Probe): string[] {
  const variablesIn = (wanted?: string): string[] =>
    channels.flatMap(({ scope, name, bits }, index) =>
      scope === wanted ? `$var wire ${bits} ${codeOf(index)} ${name} $end` : [],
    );
  const scopes = new Set(channels.flatMap(({ scope }) => scope ?? []));
  return [
    '$version Fieldscope $end',
    '$timescale 1ns $end',
    `$scope module ${top} $end`,
    `$var wire 1 ${CLOCK_CODE} clk_i $end`,
    ...variablesIn(),
    ...[...scopes].flatMap((scope) => [
      `$scope module ${scope} $end`,
      ...variablesIn(scope),
      '$upscope $end',
    ]),
    '$upscope $end',
    '$enddefinitions $end',
  ];
}

/** A value change dump, as IEEE 1364 defines it. */
export function toVcd(probe: Probe, { from, to }: Range): string {
  const lines = declarations(probe);
  const last: bigint[] = [];
  for (let cycle = from; cycle <= to; cycle++) {
    probe.goTo(cycle);
    const changes = [`1${CLOCK_CODE}`];
    for (const [index, { bits, read }] of probe.channels.entries()) {
      const value = read();
      if (value === last[index]) continue;
      last[index] = value;
      changes.push((bits === 1 ? String(value) : `b${value.toString(2)} `) + codeOf(index));
    }
    lines.push(`#${cycle * PERIOD_NS}`, ...(cycle === from ? ['$dumpvars', ...changes, '$end'] : changes));
    lines.push(`#${(cycle + 0.5) * PERIOD_NS}`, `0${CLOCK_CODE}`);
  }
  return `${lines.join('\n')}\n#${(to + 1) * PERIOD_NS}\n`;
}
