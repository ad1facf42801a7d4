// A page's link keys are one table. Links, controls and messages all take a key's name, label and syntax from it.
import * as z from 'zod/mini';
import { type Fields, parseChoice } from './fields';
import { formatNumber, parseCount, parseNatural } from './numbers';

/** Turns a key's text into its value and back. It is given the key's name, for its refusals. */
export type Codec<Value> = (name: string) => z.ZodMiniType<Value, string>;

export interface Key<Value = unknown> {
  /** What controls and messages call it. */
  readonly label: string;
  /** Set where the user types the value: in a one-line field, or in an editor. */
  readonly control?: 'field' | 'editor';
  readonly codec: z.ZodMiniType<Value, string>;
}

/** A name that ends in a dot, such as `in.`, stands for every key that starts with it. */
export type KeyTable = Readonly<Record<string, Key>>;

/** The value of each key that a link gives. */
export type Values<Table extends KeyTable> = {
  readonly [Name in keyof Table]?: z.output<Table[Name]['codec']>;
};

type Row = readonly [label: string, codec: Codec<unknown>, control?: Key['control']];

export function keyTable<const Rows extends Readonly<Record<string, Row>>>(
  rows: Rows,
): { readonly [Name in keyof Rows]: Key<z.output<ReturnType<Rows[Name][1]>>> } {
  const keys = Object.entries(rows).map(([name, [label, codecFor, control]]) => [
    name,
    { label, control, codec: codecFor(name) },
  ]);
  return Object.fromEntries(keys) as ReturnType<typeof keyTable<Rows>>;
}

/** `parse` throws a Refusal for text that it cannot read. */
export function codec<Value>(
  parse: (name: string, text: string) => Value,
  format: (value: Value) => string = String,
): Codec<Value> {
  return (name) =>
    z.codec(z.string(), z.custom<Value>(), { decode: (given) => parse(name, given), encode: format });
}

/** Kept as it stands: free text, or a value that can only be judged beside other keys. */
export const text: Codec<string> = () => z.string();

export function choice<const Choice extends string>(choices: readonly Choice[]): Codec<Choice> {
  return codec((name, given) => parseChoice(name, given, choices));
}

export function count(least: number, most = Number.MAX_SAFE_INTEGER): Codec<number> {
  return codec((name, given) => parseCount(name, given, least, most));
}

export function natural(mostBits: number): Codec<bigint> {
  return codec((name, given) => parseNatural(name, given, mostBits), formatNumber);
}

/** The same keys with their text unread, for a link that opens even where one of them is wrong. */
export function asText(table: KeyTable): KeyTable {
  return Object.fromEntries(
    Object.entries(table).map(([name, key]) => [name, { ...key, codec: z.string() }]),
  );
}

/** The key of this name, or of its family. A family's keys are labelled by the rest of their names. */
export function findKey(table: KeyTable, name: string): Key | undefined {
  if (Object.hasOwn(table, name)) return table[name];
  const prefix = name.slice(0, name.indexOf('.') + 1);
  const family = table[prefix];
  return family && { ...family, label: `${family.label} ${name.slice(prefix.length)}`.trim() };
}

export function labelOf(table: KeyTable, name: string): string {
  return findKey(table, name)?.label ?? name;
}

/** One key's value, if the link gives it. Throws a Refusal that names the key. */
export function readKey<Table extends KeyTable, Name extends keyof Table & string>(
  table: Table,
  fields: Fields,
  name: Name,
): Values<Table>[Name] {
  const given = fields[name];
  const key: Key | undefined = table[name];
  return (given === undefined ? undefined : key?.codec.parse(given)) as Values<Table>[Name];
}

export function readKeys<Table extends KeyTable>(table: Table, fields: Fields): Values<Table> {
  const given = Object.keys(table).filter((name) => name in fields);
  return Object.fromEntries(given.map((name) => [name, readKey(table, fields, name)])) as Values<Table>;
}

/** In the table's order. A key with no value is left out. */
export function writeKeys<Table extends KeyTable>(table: Table, values: Values<Table>): Fields {
  const given = Object.entries(table).filter(([name]) => values[name] !== undefined);
  return Object.fromEntries(given.map(([name, key]) => [name, z.encode(key.codec, values[name])]));
}
