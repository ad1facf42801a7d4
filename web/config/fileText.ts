import { Refusal } from '../math/refusal';

/** What editors, shells and Excel write. A short file has too few letters to tell further code pages apart. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'];

/** The one place where a user's bytes become text. Lines end in plain line feeds. */
export async function textOf(bytes: Uint8Array): Promise<string> {
  // The detector is larger than the whole first visit. Node 20's own TextDecoder reads Windows-1252 as Latin-1.
  const [{ chardet }, { legacyHookDecode }] = await Promise.all([
    import('jschardet'),
    import('@exodus/bytes/encoding-lite.js'),
  ]);
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  const text = legacyHookDecode(bytes, encoding ?? undefined);
  if (text.includes('\0')) throw new Refusal('file', 'It is not plain text. Save it as UTF-8.');
  return text.replace(/\r\n?/g, '\n');
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
