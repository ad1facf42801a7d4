import type { CoreTarget } from '../../config/viewKeys';

export interface TargetProps {
  readonly target?: CoreTarget;
  readonly onLook: (change: { readonly target?: CoreTarget }) => void;
}
