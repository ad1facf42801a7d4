// The three files of an assignment, and its link. Only the lecturer's marking copy holds keys.
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { quote } from '../../config/fields';
import { formatLink } from '../../config/link';
import { orProblem, Refusal } from '../../math/refusal';
import { digest, idKey, readStudent, seedOf, type Student } from './identity';
import type { Answer, Kind } from './kind';
import { type KindName, KINDS } from './kinds';

export const FORMAT = 1;
export const LIMITS = { title: 80, instructions: 2000, items: 50, points: 1000, bytes: 2 * 1024 * 1024 };

/** A question as the students get it. */
export interface Item<Settings = unknown> {
  /** It outlasts a change of order. */
  readonly id: string;
  readonly kind: KindName;
  readonly points: number;
  readonly settings: Settings;
}

export interface KeyedItem extends Item {
  readonly key?: unknown;
}

export interface Handout {
  readonly id: string;
  readonly title: string;
  readonly instructions: string;
  readonly items: readonly Item[];
}

export interface Assignment extends Omit<Handout, 'id' | 'items'> {
  /** The handout's id is its hash, so a marking copy that is made from a handout has other variants. */
  readonly secret: string;
  readonly items: readonly KeyedItem[];
}

export interface Submission {
  /** With it, the file alone resumes the work. Marking takes only its id. */
  readonly handout: Handout;
  readonly student: Student;
  /** When an answer last changed, by the student's clock. */
  readonly saved: string;
  /** By `answerKey`. */
  readonly answers: Readonly<Record<string, Answer>>;
}

export const kindOf = ({ kind }: Pick<Item, 'kind'>): Kind => KINDS[kind];
export const randomId = (bytes: number): string => bytesToHex(randomBytes(bytes));
export const idOf = ({ secret }: Assignment): string => digest('assignment', secret);

export function seedFor(assignmentId: string, item: Item, studentId: string): number {
  return seedOf(assignmentId, item.id, idKey(studentId));
}

function inOrder(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inOrder);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return entries.sort(([a], [b]) => (a < b ? -1 : 1)).map(([name, each]) => [name, inOrder(each)]);
}

/** Names a question and its version, so that an answer is never marked against settings that came later. */
export function answerKey({ id, kind, settings }: Item): string {
  return `${id}.${digest(kind, inOrder(settings))}`;
}

export function hasOtherVersion(answers: Submission['answers'], item: Item): boolean {
  return !(answerKey(item) in answers) && Object.keys(answers).some((key) => key.startsWith(`${item.id}.`));
}

export function titleOf({ title }: Pick<Handout, 'title'>): string {
  return title.trim() || 'Untitled assignment';
}

export function handoutOf(assignment: Assignment): Handout {
  return {
    id: idOf(assignment),
    title: titleOf(assignment),
    instructions: assignment.instructions,
    items: assignment.items.map(({ id, kind, points, settings }) => ({ id, kind, points, settings })),
  };
}

const identifier = z.string().check(z.regex(/^[\da-f]{4,64}$/));

function itemsSchema<Read extends Item>(keyOf: (kind: Kind) => z.ZodMiniType): z.ZodMiniType<Read[]> {
  const rows = Object.entries<Kind>(KINDS).map(([name, kind]) =>
    z.object({
      id: identifier,
      kind: z.literal(name),
      points: z.number().check(z.gte(0), z.lte(LIMITS.points)),
      settings: kind.settings,
      key: keyOf(kind),
    }),
  );
  const hasOwnIds = (items: readonly { id: string }[]): boolean =>
    new Set(items.map(({ id }) => id)).size === items.length;
  const items = z.array(z.discriminatedUnion('kind', rows as [(typeof rows)[number]]));
  return items.check(z.maxLength(LIMITS.items), z.refine(hasOwnIds)) as z.ZodMiniType as z.ZodMiniType<
    Read[]
  >;
}

const heading = {
  title: z.string().check(z.maxLength(LIMITS.title)),
  instructions: z.string().check(z.maxLength(LIMITS.instructions)),
};

const handoutSchema: z.ZodMiniType<Handout> = z.object({
  id: identifier,
  ...heading,
  items: itemsSchema<Item>(() => z.optional(z.never())),
});

export const assignmentSchema: z.ZodMiniType<Assignment> = z.object({
  secret: identifier,
  ...heading,
  items: itemsSchema<KeyedItem>(({ key }) => key),
});

export const submissionSchema: z.ZodMiniType<Submission> = z.object({
  student: z.object({ id: z.string(), name: z.string() }),
  saved: z.iso.datetime(),
  answers: z.record(z.string(), z.record(z.string(), z.string())),
  handout: handoutSchema,
});

export type Document =
  | { readonly type: 'assignment'; readonly content: Assignment }
  | { readonly type: 'handout'; readonly content: Handout }
  | { readonly type: 'submission'; readonly content: Submission };

const SCHEMAS = { assignment: assignmentSchema, handout: handoutSchema, submission: submissionSchema };
const envelope = z.object({
  fieldscope: z.enum(['assignment', 'handout', 'submission']),
  format: z.optional(z.unknown()),
});

export function documentText({ type, content }: Document): string {
  return `${JSON.stringify({ fieldscope: type, format: FORMAT, ...content })}\n`;
}

/** `ending` is for a file that is made from the document, such as its gradebook. */
export function fileNameOf(
  { type, content }: Document,
  ending = `${type === 'assignment' ? 'marking-copy' : type}.json`,
): string {
  const words = type === 'submission' ? `${content.handout.title} ${content.student.id}` : titleOf(content);
  const stem = (words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['assignment']).join('-');
  return `${stem}.${ending}`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!/"fieldscope"\s*:/.test(text)) return undefined;
    throw new Refusal('file', 'It is damaged: it was cut short or altered.');
  }
}

/** A refusal is a sentence about "it", to follow the file's name. */
export function readDocument(text: string): Document {
  if (text.trim() === '') throw new Refusal('file', 'It is empty.');
  const json = parseJson(text);
  const { data: head } = envelope.safeParse(json);
  if (!head) throw new Refusal('file', 'It is not one of Fieldscope’s assignment files.');
  if (head.format !== FORMAT) {
    const given = typeof head.format === 'number' ? `format ${head.format}` : 'no format version';
    throw new Refusal('file', `It has ${given}, and this Fieldscope reads format ${FORMAT}.`);
  }
  const { data, error } = SCHEMAS[head.fieldscope].safeParse(json);
  if (error) {
    const path = error.issues[0]?.path ?? [];
    const message =
      path.at(-1) === 'kind'
        ? 'It has a kind of question that this Fieldscope does not know. Use a newer one.'
        : `It is damaged at ${quote(path.join('.'))}.`;
    throw new Refusal('file', message);
  }
  if (!('student' in data)) return { type: head.fieldscope, content: data } as Document;
  const student = orProblem(() => readStudent(data.student));
  if ('message' in student) throw new Refusal('file', `It is damaged at “student.${student.field}”.`);
  return { type: 'submission', content: { ...data, student } };
}

/** The link's key that holds the handout. */
export const HANDOUT_KEY = 'handout';

/** Deflated, in base64url, and then a hash, by which a link that was cut short or altered is known. */
export function handoutLink(content: Handout): string {
  const bytes = deflateSync(strToU8(documentText({ type: 'handout', content })), { level: 9 });
  const packed = btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return formatLink('assignment', { [HANDOUT_KEY]: packed + digest(packed) });
}

export function unpackHandout(value: string): Handout {
  const text = value.replace(/\s/g, '');
  const packed = text.slice(0, -digest().length);
  const damaged = new Refusal(
    HANDOUT_KEY,
    'It was cut short or altered. Copy it again whole, or ask for the file.',
  );
  if (packed + digest(packed) !== text) throw damaged;
  let json: string;
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    json = strFromU8(inflateSync(bytes, { out: new Uint8Array(LIMITS.bytes) }));
  } catch {
    throw damaged;
  }
  const document = readDocument(json);
  if (document.type !== 'handout') throw damaged;
  return document.content;
}
