import type { ComponentType } from 'react';
import type { Hardware } from '../../config/core';
import type { Fields, Page } from '../../config/link';
import type { NumberBase } from '../../config/numberText';
import type { Problem } from '../../math/refusal';
import type { Run } from '../../sim/core/types';
import type { Phrase } from '../../trace/sentence';
import type { LowerTab } from './tabs/types';
import type { StepNames } from './units';

/** The sidebar's controls, by link key, with numbers as they were typed. */
export interface Form {
  readonly values: Fields;
  /** Why the values cannot be run. */
  readonly problem?: Problem;
}

export interface Edit<Config> {
  readonly form: Form;
  /** What to run now. */
  readonly config: Config;
}

export interface SidebarProps<Config> extends Edit<Config> {
  /** The finished run of `config`, once there is one. */
  readonly run?: Run;
  readonly base: NumberBase;
  readonly onBase: (base: NumberBase) => void;
  /** Changes configuration keys in turn, as one entry in the history. */
  readonly onChange: (changes: Fields) => void;
}

/** What sets one page that steps the core apart from the others. `WorkbenchPage` does the rest. */
export interface Workbench<Config extends Hardware, Done extends Run> {
  readonly page: Page;
  readonly title: string;
  /** What a link with no keys opens. */
  readonly firstExample: Fields;
  /** A worker that exposes a `LocalCoreService`. */
  readonly startWorker: () => Worker;
  readonly readConfig: (fields: Fields) => Config;
  readonly fieldsOf: (config: Config) => Fields;
  readonly formOf: (config: Config) => Form;
  readonly editForm: (edit: Edit<Config>, key: string, text: string) => Edit<Config>;
  /** The link keys that choose the program, and so give an operation's number its meaning. */
  readonly programKeys: readonly string[];
  /** Whether a key has a text field, beside which the core's refusal can stand. */
  readonly isTyped: (key: string) => boolean;
  readonly modulusOf: (config: Config) => bigint;
  /** The number whose bits the program walks, if there is one. */
  readonly scalarOf?: (config: Config) => { readonly symbol: string; readonly typed: bigint };
  /** For a page with a scalar. By default, a point operation and a scalar bit. */
  readonly stepNames?: StepNames;
  /** The settings in a few words. */
  readonly summaryOf: (config: Config) => string;
  /** Ends the last cycle's sentence. */
  readonly outcomeOf: (run: Done) => Phrase;
  readonly Sidebar: ComponentType<SidebarProps<Config>>;
  readonly Result: ComponentType<{ readonly config: Config; readonly run: Done }>;
  /** The tabs of the lower panel. The first is open unless the link names another. */
  readonly tabs: readonly [LowerTab<Config, Done>, ...LowerTab<Config, Done>[]];
}
