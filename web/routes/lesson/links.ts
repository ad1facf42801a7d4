import { formatLink, type Link } from '../../config/link';
import { navigate } from '../../features/page/router';

/** Where in which lesson. Steps count from 1. */
export interface Place {
  readonly id: string;
  readonly step: number;
}

/** The link to a page with a lesson's step beside it. */
export function framed({ page, fields }: Link, { id, step }: Place): Link {
  return { page, fields: { ...fields, lesson: id, step: String(step) } };
}

export function hrefOf({ page, fields }: Link): string {
  return formatLink(page, fields);
}

/** A link that opens a lesson without knowing its pages. */
export function lessonHref(id: string, step = 1): string {
  return formatLink('lesson', { lesson: id, step: String(step) });
}

export function follow({ page, fields }: Link, mode?: 'replace'): void {
  navigate(page, fields, mode);
}
