/** One choice of a Select or a Segmented. */
export interface Option<Id extends string = string> {
  readonly id: Id;
  readonly label: string;
  /** A second line in a menu. */
  readonly description?: string;
  /** The heading that a menu lists it under. */
  readonly group?: string;
  /** Disables the choice, and says why. */
  readonly disabledReason?: string;
}
