/** The operations, by id in the block on show, that every view marks. */
export interface Focus {
  readonly selected?: number;
  readonly hovered?: number;
  readonly onSelect: (id: number | undefined) => void;
  readonly onHover: (id: number | undefined) => void;
}
