import { type ReactElement, useCallback, useMemo } from 'react';
import { type CoreConfig, readCoreConfig } from '../../config/core';
import type { Fields } from '../../config/link';
import { bitLength } from '../../math/field';
import type { Problem } from '../../math/refusal';
import { NumberBaseContext } from '../controls/BigNumber';
import { countText, type NumberBase, numberText, quantity, shorten } from '../controls/numberText';
import { Transport } from '../playback/Transport';
import { Banner } from '../shell/Banner';
import { MendableLink } from '../shell/MendableLink';
import { orProblem } from '../shell/orProblem';
import { PageLayout } from '../shell/PageLayout';
import type { PageProps } from '../shell/pages';
import './core.css';
import { Pictures } from './Pictures';
import { describeCycle, VALUE_LENGTH } from './sentence';
import type { Scene } from './session';
import { Sidebar } from './Sidebar';
import { StatusMessage } from './StatusMessage';
import { stepUnits } from './units';
import { type CoreLink, useCore } from './useCore';
import { readOutlook, readPosition } from './viewFields';

/** What a link with no keys opens: small enough to check by hand, and just past the loading of P. */
const FIRST_EXAMPLE: Fields = {
  curve: 'teach8',
  k: '45',
  coords: 'projective',
  formulas: 'javeed',
  method: 'da',
  design: 'r4pim',
  muls: '3',
  block: 'double',
};

const MOST_DECIMAL_BITS = 32;

function readLink(fields: Fields): CoreLink | Problem {
  return orProblem(() => ({
    config: readCoreConfig(fields),
    position: readPosition(fields),
    outlook: readOutlook(fields),
  }));
}

function summaryOf({ curve, design, coords, muls }: CoreConfig): string {
  return [`${bitLength(curve.p)} bits`, design, coords, quantity(muls, 'multiplier')].join(' · ');
}

function spoken({ run, frame }: Scene, base: NumberBase): string {
  const parts = describeCycle(run, frame).map((part) =>
    typeof part === 'string' ? part : shorten(numberText(part, base), VALUE_LENGTH),
  );
  return `Cycle ${frame.cycle}. ${parts.join('')}`;
}

function Core({ link }: { readonly link: CoreLink }): ReactElement {
  const { config, position } = link;
  const { session, scene, status, form, outlook, look, change } = useCore(link);
  const base = outlook.base ?? (bitLength(config.curve.p) > MOST_DECIMAL_BITS ? 'hex' : 'dec');
  const onBase = useCallback((chosen: NumberBase) => look({ base: chosen }), [look]);

  const run = scene?.run;
  const timeline = useMemo(
    () => run && { lastCycle: run.cycles, units: stepUnits(run), now: session.now, seek: session.seek },
    [run, session],
  );
  const asked = position.block === undefined ? position.t : undefined;
  const isPastEnd =
    scene?.config === config && scene.frame.cycle === scene.run.cycles && (asked ?? 0) > scene.run.cycles;

  return (
    <PageLayout
      title="Core"
      summary={summaryOf(config)}
      sidebar={<Sidebar form={form} config={config} base={base} onBase={onBase} onChange={change} />}
      needsAttention={form.problem !== undefined}
      transport={
        scene &&
        timeline && (
          <Transport timeline={timeline} cycle={scene.frame.cycle} announcement={spoken(scene, base)} />
        )
      }
    >
      <StatusMessage
        status={status}
        scene={scene}
        onCancel={session.cancel}
        onRetry={() => void session.open(config, position)}
        onChange={change}
      />
      {isPastEnd && (
        <Banner>
          The link asks for cycle t = {countText(asked ?? 0)}, but the run ends at the cycle on show.
        </Banner>
      )}
      {scene && (
        <NumberBaseContext value={base}>
          <Pictures scene={scene} outlook={outlook} onLook={look} onSeek={session.seek} />
        </NumberBaseContext>
      )}
    </PageLayout>
  );
}

export function CorePage({ fields }: PageProps): ReactElement {
  const link = useMemo(() => readLink(Object.keys(fields).length === 0 ? FIRST_EXAMPLE : fields), [fields]);
  if ('config' in link) return <Core link={link} />;
  return <MendableLink page="core" fields={fields} problem={link} />;
}
