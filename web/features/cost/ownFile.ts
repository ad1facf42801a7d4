import * as z from 'zod/mini';
import { bytesOf } from '../../config/fileText';
import { Refusal } from '../../math/refusal';
import { type Answers, MOST_MEGABYTES, type OwnResults, readOwnResults } from '../../results/own/read';
import { type Content, contentOf } from '../../results/own/tables';
import { Stored } from '../../ui/storage';

export interface OwnFile {
  readonly content: Content;
  readonly answers: Answers;
  readonly results: OwnResults;
}

export function ownFileOf(content: Content, name: string, answers: Answers = {}): OwnFile {
  return { content, answers, results: readOwnResults(content, name, answers) };
}

const sheetSchema = z.object({ name: z.string(), rows: z.array(z.array(z.union([z.string(), z.number()]))) });
const answersSchema = z.partial(
  z.object({
    design: z.string(),
    bits: z.string(),
    meanings: z.array(z.tuple([z.string(), z.string()])),
    mark: z.enum(['.', ',']),
  }),
);
const storedSchema = z.tuple([
  z.union([z.string(), z.array(sheetSchema)]),
  z.string(),
  z.optional(answersSchema),
]);

/** The user's file, kept for as long as the browser tab. */
export const OWN_FILE = new Stored<OwnFile | undefined>(
  'fieldscope-own-results',
  z.codec(z.string(), z.custom<OwnFile>(), {
    decode: (stored) => ownFileOf(...storedSchema.parse(JSON.parse(stored))),
    encode: ({ content, results, answers }) => JSON.stringify([content, results.name, answers]),
  }),
  undefined,
  'sessionStorage',
);

/** It opens even if no row can be kept yet, since the user may be able to say what the columns mean. */
export async function readOwnFile(file: File): Promise<OwnFile> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal('file', `It is larger than ${MOST_MEGABYTES} MB. Split it.`);
  return ownFileOf(await contentOf(await bytesOf(file)), file.name);
}
