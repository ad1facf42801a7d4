// From a user's design to the pages that run it in a core.
import type { Fields } from '../../config/fields';
import { OWN, ownDesignFields } from '../../config/ownDesign';
import { largestField } from '../../config/ownInCore';
import { modulusFault } from '../../sim/own/connection';
import type { OpenDesign } from '../../sim/own/open';

/** The keys that open a page on this design, in the largest field that it takes at its present size. */
export function coreLinkFields(
  page: 'core' | 'exponent',
  { own, connection }: Pick<OpenDesign, 'own' | 'connection'>,
): Fields {
  const fits = (p: bigint): boolean => modulusFault(connection, p) === undefined;
  const field = largestField(connection.bits, fits, page === 'core' ? 'weierstrass' : undefined);
  return { ...(field && { [page === 'core' ? 'curve' : 'p']: field }), design: OWN, ...ownDesignFields(own) };
}
