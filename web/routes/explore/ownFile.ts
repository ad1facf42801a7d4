import * as z from 'zod/mini';
import { Refusal } from '../../math/refusal';
import { MOST_MEGABYTES, type OwnResults, readOwnResults } from '../../results/own/read';
import { Stored } from '../../ui/storage';

export interface OwnFile {
  readonly text: string;
  readonly results: OwnResults;
}

const ownFileOf = (text: string, name: string): OwnFile => ({ text, results: readOwnResults(text, name) });

/** The user's file, kept for as long as the browser tab. */
export const OWN_FILE = new Stored<OwnFile | undefined>(
  'fieldscope-own-results',
  z.codec(z.string(), z.custom<OwnFile>(), {
    decode: (stored) => ownFileOf(...z.tuple([z.string(), z.string()]).parse(JSON.parse(stored))),
    encode: ({ text, results }) => JSON.stringify([text, results.name]),
  }),
  undefined,
  'sessionStorage',
);

export async function readOwnFile(file: File): Promise<OwnFile> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal('file', `It is larger than ${MOST_MEGABYTES} MB. Split it.`);
  const own = ownFileOf(await file.text(), file.name);
  const { records, faults } = own.results;
  if (records.length === 0) throw new Refusal('file', `No row could be used. ${faults[0]}`);
  return own;
}
