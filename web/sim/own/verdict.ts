import type { Yosys } from '../../netlist/yosys';
import { checkDesign, type Report } from './check';
import type { OpenDesign } from './open';
import { type Proof, proveDesign } from './proof';

/** A design is correct if this has no failure. */
export interface Verdict extends Report {
  /** Absent where the check failed first. */
  readonly proof?: Proof;
}

/** The check and then the proof. `onStage` is given the verdict so far. */
export async function judgeDesign(
  design: OpenDesign,
  loadYosys: () => Promise<Yosys>,
  onStage?: (verdict: Verdict) => void,
): Promise<Verdict> {
  const report = checkDesign(design, onStage);
  if (report.failure) return report;
  const proof = await proveDesign(design, loadYosys);
  return { ...report, proof, ...(proof.kind === 'refuted' && { failure: proof.failure }) };
}
