import type { Fields } from '../../config/link';

export default function LessonPanel(_props: { readonly frame: Fields; readonly isIndex: boolean }): null {
  return null;
}
