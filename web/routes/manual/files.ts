// The project's own Markdown and its images, built into the app. A new file in docs/ needs no entry here.
import { Manual } from '../../course/manual';

function byPath(files: Readonly<Record<string, string>>): Map<string, string> {
  return new Map(Object.entries(files).map(([path, value]) => [path.replace(/^(\.\.\/)+/, ''), value]));
}

export const MANUAL = new Manual(
  byPath(
    import.meta.glob<string>(['../../../docs/*.md', '../../../{README,CONTRIBUTING}.md'], {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
  ),
);

/** Each image's address in the app, by its path from the project's folder. */
export const IMAGES: ReadonlyMap<string, string> = byPath(
  import.meta.glob<string>('../../../docs/images/*', { query: '?url', import: 'default', eager: true }),
);
