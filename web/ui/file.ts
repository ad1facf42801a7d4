import { quote } from '../config/fields';
import { MAX_LINK_BYTES } from '../config/link';

/** UTF-16 takes two bytes a letter. */
const LARGEST_FILE = 2 * MAX_LINK_BYTES;

/** A file's text, with plain line feeds. It rejects with a message for the user. */
export function readFormulaFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const refuse = (why: string): void => reject(new Error(`${quote(file.name)} ${why}`));
    if (file.size > LARGEST_FILE) {
      refuse(`is too long: the limit is ${MAX_LINK_BYTES / 1024} KB.`);
      return;
    }
    // Unlike Blob.text, a FileReader follows a byte-order mark.
    const reader = new FileReader();
    reader.onload = () => {
      if (typeof reader.result === 'string' && !reader.result.includes('\0'))
        resolve(reader.result.replace(/\r\n?/g, '\n'));
      else refuse('is not plain text. Save it as UTF-8.');
    };
    reader.onerror = () => refuse('could not be read.');
    reader.readAsText(file);
  });
}
