import { Refusal } from '../../math/refusal';

export type SheetRow = readonly (string | number)[];

export interface Sheet {
  readonly name: string;
  readonly rows: readonly SheetRow[];
}

const MOST_UNPACKED_MEGABYTES = 64;
/** A zip, as .xlsx is, and the container of the older .xls. */
const SIGNATURES = ['80,75,3,4', '208,207,17,224'];

export function isWorkbook(bytes: Uint8Array): boolean {
  return SIGNATURES.includes(bytes.subarray(0, 4).join());
}

/** The reader would unpack a large sheet in a worker of its own making, which the page's policy forbids. */
async function uncompressed(bytes: Uint8Array): Promise<Uint8Array> {
  const { unzipSync, zipSync } = await import('fflate');
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size <= MOST_UNPACKED_MEGABYTES * 2 ** 20) return true;
      throw new Refusal('file', `It unpacks to more than ${MOST_UNPACKED_MEGABYTES} MB. Split it.`);
    },
  });
  return zipSync(parts, { level: 0 });
}

/** A date stays a date, so that a figure which Excel turned into one is refused and not charted. */
function cellOf(value: unknown): string | number {
  if (value instanceof Date) return value.toJSON().slice(0, 10);
  if (typeof value === 'string' || typeof value === 'number') return value;
  return typeof value === 'boolean' ? String(value) : '';
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const { default: readSheets } = await import('read-excel-file/universal');
  try {
    const sheets = await readSheets(await uncompressed(bytes));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellOf)) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('file', 'It is damaged, locked or another kind of workbook. Save it as .xlsx or CSV.');
  }
}
