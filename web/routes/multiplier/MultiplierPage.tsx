import { type ReactElement, useCallback, useMemo } from 'react';
import type { Fields } from '../../config/link';
import { isBinary, type MultiplierConfig, multiplierFields } from '../../config/multiplier';
import { baseFor, countText, type NumberBase } from '../../config/numberText';
import { useRecords } from '../../features/cost/useRecords';
import { MendableLink } from '../../features/page/LinkedPage';
import { PageLayout } from '../../features/page/PlainLayout';
import type { PageProps } from '../../features/page/router';
import { cycleUnit } from '../../features/playback/steps';
import { Transport } from '../../features/playback/Transport';
import { orProblem } from '../../math/refusal';
import { frontierFrom } from '../../trace/predict';
import { sentenceAt } from '../../trace/reading';
import { plainWords, shortText } from '../../trace/spelling';
import { Banner } from '../../ui/Banner';
import { NumberBaseContext } from '../../ui/BigNumber';
import { Comparison } from './Comparison';
import { type MultiplierLink, readOutlook, readSetup } from './link';
import { Pictures } from './Pictures';
import { raceOf } from './race';
import { Sidebar } from './Sidebar';
import { useMultiplier } from './useMultiplier';
import './multiplier.css';

/** What a link with no keys opens: small enough to check by hand, and at its first digit. */
const FIRST_EXAMPLE: Fields = { design: 'r4pim', p: '251', x: '200', y: '123', t: '4' };

const MOST_BINARY_BITS = 8;

function usualBase({ design, operands: { bits } }: MultiplierConfig): NumberBase {
  if (isBinary(design)) return bits > MOST_BINARY_BITS ? 'hex' : 'bin';
  return baseFor(bits);
}

function summaryOf({ design, operands: { bits, x, y } }: MultiplierConfig, base: NumberBase): string {
  const operands = design.operator === 'invert' ? [x] : [x, y];
  return [design.id, `${bits} bits`, operands.map((value) => shortText(value, base)).join(', ')].join(' · ');
}

function Multiplier({ link }: { readonly link: MultiplierLink }): ReactElement {
  const { scene, failure, form, outlook, look, change, retry } = useMultiplier(link);
  const { records } = useRecords();
  const { t = 0, predict, axis = 'cycles' } = outlook;
  const base = outlook.base ?? usualBase((scene ?? link).setup.config);
  const onBase = useCallback((chosen: NumberBase) => look({ base: chosen }), [look]);

  // A comparison would give an exercise's answers away, so the exercise wins.
  const race = useMemo(
    () =>
      scene?.rival && predict === undefined
        ? raceOf([scene.run, scene.rival], records ?? [], axis)
        : undefined,
    [scene, predict, records, axis],
  );
  const run = race?.pacer.run ?? scene?.run;
  const reading = useMemo(
    () => run && { run, base, frontier: predict === undefined ? undefined : frontierFrom(run, predict) },
    [run, base, predict],
  );
  const lastCycle = run?.cycles ?? 0;
  const furthest = reading?.frontier ?? lastCycle;
  const cycle = Math.min(t, furthest);
  const seek = useCallback(
    (wanted: number) => look({ t: Math.max(0, Math.min(wanted, furthest)) }),
    [look, furthest],
  );
  const units = useMemo(() => [cycleUnit(lastCycle)] as const, [lastCycle]);
  const isPastEnd = scene?.setup === link.setup && race === undefined && t > lastCycle;

  return (
    <PageLayout
      title="Multiplier"
      configuration={multiplierFields(link.setup.config)}
      summary={summaryOf(link.setup.config, base)}
      sidebar={<Sidebar form={form} setup={link.setup} base={base} onBase={onBase} onChange={change} />}
      needsAttention={form.problem !== undefined}
      transport={
        reading && (
          <Transport
            timeline={{ lastCycle, furthest, units, now: () => cycle, seek }}
            cycle={cycle}
            announcement={`Cycle ${cycle}. ${plainWords(sentenceAt(reading, cycle), base)}`}
          />
        )
      }
    >
      {failure !== undefined && (
        <Banner>
          The simulator failed: {failure} {scene && 'The pictures are still those of the earlier settings.'}{' '}
          <button type="button" className="link-button" onClick={retry}>
            Run again
          </button>
        </Banner>
      )}
      {isPastEnd && (
        <Banner>
          The link asks for cycle t = {countText(t)}, but the run ends at cycle {countText(lastCycle)}.
        </Banner>
      )}
      <NumberBaseContext value={base}>
        {race && (
          <Comparison race={race} base={base} cycle={cycle} outlook={outlook} onLook={look} onSeek={seek} />
        )}
        {!race && scene && reading && (
          <Pictures
            scene={scene}
            reading={reading}
            cycle={cycle}
            outlook={outlook}
            onLook={look}
            onSeek={seek}
            onChange={change}
          />
        )}
      </NumberBaseContext>
    </PageLayout>
  );
}

export function MultiplierPage({ fields }: PageProps): ReactElement {
  const link = useMemo(() => {
    const given = Object.keys(fields).length === 0 ? FIRST_EXAMPLE : fields;
    return orProblem(() => ({ setup: readSetup(given), outlook: readOutlook(given) }));
  }, [fields]);
  if ('setup' in link) return <Multiplier link={link} />;
  return <MendableLink page="multiplier" fields={fields} problem={link} />;
}
