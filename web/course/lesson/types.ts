import type { Link } from '../../config/link';
import type { Claim, Expression } from '../figures/syntax';
import type { TextElement } from '../markdown';

/** All that a lesson's text can hold. Nothing else is ever drawn, so a file cannot inject markup. */
export type Piece =
  | string
  | TextElement<Piece>
  | { readonly kind: 'maths'; readonly tex: string; readonly isDisplayed: boolean }
  | { readonly kind: 'figure'; readonly expression: Expression }
  | { readonly kind: 'term'; readonly id: string; readonly children: Prose }
  | { readonly kind: 'page'; readonly link: Link; readonly children: Prose }
  | { readonly kind: 'web'; readonly url: string; readonly children: Prose };
export type Prose = readonly Piece[];

export interface Choice {
  readonly label: Prose;
  /** The choice is right if this holds. */
  readonly claim: Claim | boolean;
  /** What to tell someone who picks it wrongly. */
  readonly reply?: Prose;
}

/** A wrong number that is common enough to deserve its own reply. */
export interface Slip {
  readonly value: Expression;
  readonly reply: Prose;
}

/** It has either an `answer` to type or `choices`. */
export interface Question {
  readonly wording: string;
  /** Its wording and its place among those with the same, so that progress outlasts a change of order. */
  readonly key: string;
  readonly line: number;
  readonly ask: Prose;
  readonly hint: Prose;
  readonly why: Prose;
  readonly answer?: Expression;
  readonly slips: readonly Slip[];
  readonly choices: readonly Choice[];
}

export interface Step {
  readonly title: string;
  readonly link: Link;
  readonly prose: Prose;
  readonly questions: readonly Question[];
}

export interface Located<Item> {
  readonly line: number;
  readonly item: Item;
}

/** What a lesson relies on, gathered as it is read so that all of it can be checked. */
export interface Uses {
  readonly links: Located<Link>[];
  readonly figures: Located<Expression>[];
  readonly claims: Located<Claim>[];
}

export interface Lesson {
  readonly title: string;
  readonly summary: string;
  readonly minutes?: number;
  readonly steps: readonly Step[];
  readonly uses: Uses;
}
