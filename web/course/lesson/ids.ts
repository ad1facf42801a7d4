// The ids of a teacher's own lessons. They follow from the title, so a link works for everyone who has the file.
export const OWN_PREFIX = 'own-';

export interface Titled {
  readonly id: string;
  /** Absent if the file is damaged. */
  readonly title?: string;
}

function idFrom(title: string, word: RegExp): string {
  return OWN_PREFIX + (title.toLowerCase().match(word) ?? ['lesson']).join('-');
}

/** A mark between digits stays, so that Lab 1.2 is not Lab 1-2. */
const idOf = (title: string): string => idFrom(title, /(?:[\p{L}\p{N}]|(?<=\d)[.,:/+](?=\d))+/gu);
/** The first release dropped those marks too, and its links still open. */
const releasedIdOf = (title: string): string => idFrom(title, /[\p{L}\p{N}]+/gu);

export function findOwn<File extends Titled>(files: readonly File[], wanted: string): File | undefined {
  return (
    files.find(({ id }) => id === wanted) ??
    files.find(({ title }) => title !== undefined && [idOf(title), releasedIdOf(title)].includes(wanted))
  );
}

/** The new id of each file that the first release stored under one that another title may now want. */
export function renamings(files: readonly Titled[]): Map<string, string> {
  return new Map(
    files.flatMap(({ id, title }) => {
      if (title === undefined || id !== releasedIdOf(title)) return [];
      return files.some((file) => file.id === idOf(title)) ? [] : [[id, idOf(title)] as const];
    }),
  );
}

const spelling = (title: string): string => title.toLowerCase().replace(/\s+/g, ' ');

/** Where a file goes. It replaces only one with its title, or a damaged one. `rival` has the id that it wanted. */
export function placeOf(
  files: readonly Titled[],
  title: string,
): { readonly id: string; readonly rival?: string } {
  const same = files.find((file) => file.title !== undefined && spelling(file.title) === spelling(title));
  if (same) return { id: same.id };
  const rival = files.find(({ id }) => id === idOf(title))?.title;
  if (rival === undefined) return { id: idOf(title) };
  let copy = 2;
  while (files.some(({ id }) => id === `${idOf(title)}~${copy}`)) copy++;
  return { id: `${idOf(title)}~${copy}`, rival };
}
