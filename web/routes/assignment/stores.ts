// What this browser keeps: a lecturer's assignments, with their keys, and students' work, which has none.
import * as z from 'zod/mini';
import {
  type Assignment,
  assignmentSchema,
  type Submission,
  submissionSchema,
} from '../../course/assignment/files';
import { idKey } from '../../course/assignment/identity';
import { json, Stored, useStored } from '../../ui/storage';

interface Shelf<Entry> {
  /** The one that changed last comes first. */
  readonly useEntries: () => readonly Entry[];
  readonly find: (name: string) => Entry | undefined;
  /** Returns whether it will outlast a reload. */
  readonly put: (entry: Entry) => boolean;
  readonly remove: (entry: Entry) => void;
}

/** An entry that cannot be read, such as one from a newer Fieldscope, is kept as it is and costs no other. */
function shelf<Entry>(
  key: string,
  schema: z.ZodMiniType<Entry>,
  nameOf: (entry: Entry) => string,
): Shelf<Entry> {
  interface Contents {
    readonly entries: readonly Entry[];
    readonly unread: readonly unknown[];
  }
  const codec = z.codec(z.string(), z.custom<Contents>(), {
    decode(text) {
      const read = z
        .array(z.unknown())
        .parse(JSON.parse(text))
        .map((given) => ({ given, entry: schema.safeParse(given).data }));
      return {
        entries: read.flatMap(({ entry }) => (entry === undefined ? [] : [entry])),
        unread: read.filter(({ entry }) => entry === undefined).map(({ given }) => given),
      };
    },
    encode: ({ entries, unread }) => JSON.stringify([...entries, ...unread]),
  });
  const stored = new Stored<Contents>(key, codec, { entries: [], unread: [] });
  const others = (entry: Entry): Entry[] =>
    stored.get().entries.filter((each) => nameOf(each) !== nameOf(entry));
  return {
    useEntries: () => useStored(stored).entries,
    find: (name) => stored.get().entries.find((each) => nameOf(each) === name),
    put: (entry) => stored.set({ ...stored.get(), entries: [entry, ...others(entry)] }),
    remove: (entry) => void stored.set({ ...stored.get(), entries: others(entry) }),
  };
}

export const assignments = shelf<Assignment>(
  'fieldscope.assignments.v1',
  assignmentSchema,
  ({ secret }) => secret,
);

export function workName({ handout, student }: Pick<Submission, 'handout' | 'student'>): string {
  return `${handout.id} ${idKey(student.id)}`;
}

export const works = shelf<Submission>('fieldscope.submissions.v1', submissionSchema, workName);

/** The name of the work on show. It is the tab's, so the next student at this machine is asked who they are. */
export const openWork = new Stored('fieldscope.student.v1', json(z.string()), '', 'sessionStorage');
