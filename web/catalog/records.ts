import { z } from 'zod';
import { INVERSIONS, MACHINES } from './hardware';

// Otherwise Zod tries `eval`, which the page's security policy forbids.
z.config({ jitless: true });

/** The files under `public/data/`. Each holds an array of records. */
export const DATA_FILES = {
  units: 'synthesised.json',
  fpga: 'fpga.json',
  cores: 'cores.json',
  published: 'published.json',
} as const;
export const RECORD_FILES: readonly string[] = Object.values(DATA_FILES);

const count = z.int().positive();
const figure = z.number().positive();

/** Enough to repeat a run, and to tell when its record is stale. */
const provenanceSchema = z.object({
  /** The name of the cell library or device. Figures compare only within one. */
  technology: z.string(),
  tools: z.record(z.string(), z.string()),
  sourceHash: z.string(),
  command: z.string(),
  /** How each figure was obtained, by the figure's name. */
  method: z.record(z.string(), z.string()),
});

const citationSchema = z.object({
  paper: z.string(),
  title: z.string(),
  table: z.string(),
  /** The row's name in the table, where that is not the design's. */
  label: z.string().optional(),
  quotedFrom: z.string().optional(),
  /** Where the figures, which are as printed, contradict each other. */
  note: z.string().optional(),
});

const recordSchema = z.object({
  kind: z.enum(['multiplier', 'adder', 'divider', 'shell', 'core']),
  design: z.string(),
  bits: count,
  /** `asic`, `ecp5`, `ecp5-mapped`, `xc6v`, or a paper's device. */
  target: z.string(),
  origin: z.enum(['synthesised', 'published', 'composed']),
  /** For a core of the project's own. */
  machine: z.enum(MACHINES).optional(),
  inversion: z.enum(INVERSIONS).optional(),
  muls: count.optional(),
  registers: count.optional(),
  /** For a program's ROM: its words of microcode. */
  words: count.optional(),
  digit: count.optional(),
  coords: z.string().optional(),
  formulas: z.string().optional(),
  method: z.string().optional(),
  area: figure.optional(),
  areaUnit: z.string().optional(),
  /** The area in two-input NAND gates. */
  gateEquivalents: figure.optional(),
  cells: count.optional(),
  flipFlops: count.optional(),
  /** On an FPGA, whose `area` is in LUTs. */
  dsps: z.int().nonnegative().optional(),
  blockRams: z.int().nonnegative().optional(),
  /** On `ecp5-mapped`: the most cells between registers, and how many of those are carry cells. */
  depth: z.int().nonnegative().optional(),
  carryDepth: z.int().nonnegative().optional(),
  mhz: figure.optional(),
  cycles: count.optional(),
  /** For one operation at `mhz`: the sum of the next two. */
  energyPj: figure.optional(),
  dynamicPj: figure.optional(),
  leakagePj: figure.optional(),
  /** One cycle in which the unit is clocked but idle, with still inputs. It leaves out leakage. */
  idlePj: figure.optional(),
  /** For a shell: what each cycle of a busy unit adds, as its result changes at the register file's inputs. */
  busyPj: figure.optional(),
  /** For a shell: what each operation adds, in reading two registers and writing one. For a ROM: each word read. */
  issuePj: figure.optional(),
  /** For a whole core: the run that its cycles and energy are of. */
  link: z.string().optional(),
  /** The leakage as a power, which holds at any clock. */
  leakageNw: figure.optional(),
  provenance: provenanceSchema.optional(),
  /** These are only in published records. */
  slices: count.optional(),
  timeNs: figure.optional(),
  powerMw: figure.optional(),
  dynamicMw: figure.optional(),
  staticMw: figure.optional(),
  citation: citationSchema.optional(),
});

/** The area, time and energy of one piece of hardware on one target. A figure that is not known is absent. */
export type CostRecord = z.infer<typeof recordSchema>;

export function parseRecords(text: string, file: string): CostRecord[] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Error(`${file} is not JSON.`, { cause: error });
  }
  const parsed = z.array(recordSchema).safeParse(json);
  if (!parsed.success) throw new Error(`${file} holds a bad record:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
