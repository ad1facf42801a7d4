import { gunzipSync } from 'fflate';
import { bytesOf, textOf } from '../../config/fileText';
import { Refusal } from '../../math/refusal';
import type { ModelStore } from '../models';
import { type CellCost, type Ecp5Cost, mapForEcp5, mapForLibrary } from './cost';
import type { OpenDesign } from './open';

export const MOST_LIBERTY_MEGABYTES = 64;
const MOST_BYTES = MOST_LIBERTY_MEGABYTES * 2 ** 20;

/** Libraries often come gzipped. */
export async function libertyTextOf(file: Blob): Promise<string> {
  const tooLarge = new Refusal(
    'liberty',
    `It is larger than ${MOST_LIBERTY_MEGABYTES} MB. Use a library without current-source (CCS) models.`,
  );
  if (file.size > MOST_BYTES) throw tooLarge;
  let bytes = await bytesOf(file);
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) {
    try {
      // One byte more than the limit shows that it was passed.
      bytes = gunzipSync(bytes, { out: new Uint8Array(MOST_BYTES + 1) });
    } catch {
      throw new Refusal('liberty', 'It is a damaged gzip file.');
    }
  }
  if (bytes.length > MOST_BYTES) throw tooLarge;
  return textOf(bytes);
}

export class CostService {
  constructor(private readonly models: ModelStore) {}

  /** For the ECP5, unless it is given a library. `onProgress` follows the loading of Yosys, and is given 1 as mapping begins. */
  async map(
    design: OpenDesign,
    library: Blob | undefined,
    onProgress: (fraction: number) => void,
  ): Promise<Ecp5Cost | CellCost> {
    const liberty = library && (await libertyTextOf(library));
    const yosys = await this.models.yosys(onProgress);
    onProgress(1);
    return liberty === undefined ? mapForEcp5(design, yosys) : mapForLibrary(design, yosys, liberty);
  }
}
