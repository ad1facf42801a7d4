// What a core's sidebar shows of a user's own multiplier, under the design menu.
import { createContext, type ReactElement, use } from 'react';
import type { Measured } from '../../compiler/machine';
import { type Fields, only } from '../../config/fields';
import { formatLink } from '../../config/link';
import { countText, quantity } from '../../config/numberText';
import { isOwnKey } from '../../config/ownInCore';
import { OWN } from '../../config/ownKeys';
import { SettingField } from '../page/controls';
import { useControls } from '../page/usePageState';

/** That of the present configuration's run, once there is one. */
export const MeasuredContext = createContext<Measured | undefined>(undefined);

/** The Multiplier page with the design of these settings. */
export function ownDesignLink(settings: Fields, others: Fields = {}): string {
  return formatLink('multiplier', { design: OWN, ...others, ...only(settings, isOwnKey) });
}

function describeMeasured({ top, bits, widthParameter, rBits, lazy, latency, gap, slot }: Measured): string {
  const { min, max, trials } = latency;
  const size = widthParameter === undefined ? `at its own ${bits} bits` : `built for ${bits} bits`;
  const kind = rBits > 0 ? `Montgomery, R = 2^${rBits}` : 'plain products';
  const took = (min === max ? '' : `${countText(min)} to `) + quantity(max, 'cycle');
  const rest = gap > 0 ? `, with ${quantity(gap, 'idle cycle')} that it needs before the next` : '';
  return `${top}, ${size}: ${kind}${lazy ? ', below 2p' : ''}. ${trials} trial products took ${took}. Each is scheduled for ${countText(slot)}${rest}.`;
}

export function OwnDesignFields(): ReactElement {
  const { draft } = useControls();
  const measured = use(MeasuredContext);
  return (
    <>
      <p className="note own-multiplier" data-testid="own-multiplier">
        {measured && describeMeasured(measured)} <a href={ownDesignLink(draft)}>Edit this design</a>
      </p>
      <SettingField
        name="worstLatency"
        placeholder={measured ? `${measured.latency.max}, as measured` : 'as measured'}
      />
    </>
  );
}
