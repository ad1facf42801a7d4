import { codeOf, filesOf } from '../../wasm/sources';
import { bareRtl } from '../../wasm/tokens';
import { pinnedVersion } from '../../wasm/toolchain';
import { type Build, modulesOf } from '../../web/export/synthesis';
import { CONSTRAINTS } from '../../web/gates/scripts';

/** Everything but the RTL that decides a record's figures. A change here makes every record stale. */
export const RECIPE = {
  yosys: pinnedVersion('yosys'),
  technology: 'OSU 0.18 µm',
  /** One gate equivalent. */
  unitGate: 'NAND2X1',
  drivingCell: CONSTRAINTS.drivingCell,
  outputLoadPf: CONSTRAINTS.outputLoadPf,
  /** The input transition at which internal energy is looked up. */
  slewNs: 0.1,
  trialPeriodNs: CONSTRAINTS.trialPeriodNs,
  seed: 'fieldscope',
  /** Each round measures 32 operations, one in each bit of a word. */
  rounds: 4,
  idleCycles: 4,
  /** Raise this when a change to the simulator, the bench or the energy model changes their results. */
  energyRevision: 1,
} as const;

/** The files under `rtl/` that a build uses, each after its dependencies. */
export function sourcesOf(build: Build): string[] {
  return build.outside ? [] : filesOf(modulesOf(build, codeOf));
}

/** A build's own modules, for a hash. Like the rest of the RTL, they count without comments and layout. */
export function generatedCode(build: Build): string[] {
  return build.outside
    ? Object.values(build.outside.files)
    : Object.values(build.generated ?? {}).map(bareRtl);
}
