import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Fields } from '../../config/fields';
import { baseFor, quantity } from '../../config/numberText';
import { protocolFields } from '../../config/protocol';
import { useRecords } from '../../features/cost/useRecords';
import { MendableLink } from '../../features/page/LinkedPage';
import { PageLayout } from '../../features/page/PlainLayout';
import { navigate, type PageProps, record } from '../../features/page/router';
import { StatusMessage } from '../../features/workbench/StatusMessage';
import type { Form } from '../../features/workbench/workbench';
import { bitLength } from '../../math/field';
import { orProblem } from '../../math/refusal';
import { Banner } from '../../ui/Banner';
import { NumberBaseContext } from '../../ui/BigNumber';
import { Panel } from '../../ui/Panel';
import { Segmented } from '../../ui/Segmented';
import { editForm, formOf } from './form';
import { linkFields, type Outlook, type ProtocolLink, readLink } from './link';
import { handOver, NextMoves } from './NextMoves';
import { partyFieldKeys, PartyFields } from './PartyFields';
import { Result } from './Result';
import { Sidebar } from './Sidebar';
import { Stepper } from './Stepper';
import { Story } from './Story';
import { Total } from './Total';
import { useProtocol } from './useProtocol';
import './protocol.css';

const KIND_OPTIONS = [
  { id: 'ecdh', label: 'Exchange keys' },
  { id: 'sign', label: 'Sign' },
  { id: 'verify', label: 'Verify' },
];
const ECDH = 'Elliptic-curve Diffie–Hellman (ECDH)';
const ECDSA = 'Elliptic Curve Digital Signature Algorithm (ECDSA)';

function Protocol({ link }: { readonly link: ProtocolLink }): ReactElement {
  const { config } = link;
  const { core } = config;
  const identity = useMemo(() => JSON.stringify(protocolFields(config)), [config]);
  const { status, shown, cancel, retry } = useProtocol(config, identity);
  const { records, failure } = useRecords();

  // Both of these yield to the link as soon as it leads somewhere else.
  const [typed, setTyped] = useState<{ readonly identity: string; readonly form: Form }>();
  const [looked, setLooked] = useState<ProtocolLink>();
  const entered = typed?.identity === identity ? typed.form : formOf(config);
  const outlook = looked?.config === config ? looked.outlook : link.outlook;
  useEffect(() => record('protocol', linkFields(config, outlook)), [config, outlook]);
  const look = (seen: Outlook): void => setLooked({ config, outlook: { ...outlook, ...seen } });

  function change(changes: Fields): void {
    const next = editForm({ form: entered, config }, changes);
    const nextIdentity = JSON.stringify(protocolFields(next.config));
    setTyped({ identity: nextIdentity, form: next.form });
    const step = next.config.kind === config.kind ? outlook.step : undefined;
    if (nextIdentity !== identity) navigate('protocol', linkFields(next.config, { ...outlook, step }));
  }

  const isBesideField = (field = ''): boolean => partyFieldKeys(entered.values).includes(field);
  const refusal =
    status.kind === 'refused' && isBesideField(status.problem.field) ? status.problem : undefined;
  const form = { ...entered, problem: entered.problem ?? refusal };
  const isSidebarWrong = form.problem !== undefined && !isBesideField(form.problem.field);
  const bits = bitLength(core.curve.p);
  const base = outlook.base ?? baseFor(bits);
  const current = shown && outlook.step && Math.min(outlook.step, shown.run.steps.length);
  const isCurrent = status.kind === 'ready' && form.problem === undefined;
  const moves = shown && <NextMoves {...shown} isCurrent={isCurrent} onChange={change} />;

  return (
    <PageLayout
      configuration={protocolFields(config)}
      title="Protocols"
      summary={[`${bits} bits`, core.design, core.coords, quantity(core.muls, 'multiplier')].join(' · ')}
      needsAttention={isSidebarWrong}
      sidebar={
        <Sidebar
          form={form}
          config={config}
          base={base}
          onBase={(to) => look({ base: to })}
          onChange={change}
        />
      }
      transport={
        shown && <Stepper steps={shown.run.steps} current={current} onStep={(step) => look({ step })} />
      }
    >
      <NumberBaseContext value={base}>
        <Panel
          title={config.kind === 'ecdh' ? ECDH : ECDSA}
          className="protocol-inputs"
          aside={
            <Segmented
              label="Protocol"
              value={form.values.kind ?? config.kind}
              options={KIND_OPTIONS}
              onChange={(kind) =>
                change({ kind, ...(kind === 'verify' && isCurrent && shown && handOver(shown.run)) })
              }
            />
          }
        >
          <PartyFields form={form} config={config} onChange={change} />
          <p className="note">
            This page is for teaching. Keys typed here end up in the link, so never use a real one. Hashing
            runs on the host (your browser), not on the core.
          </p>
        </Panel>
        {refusal === undefined && (
          <StatusMessage
            status={status}
            isToldBesideField={false}
            onCancel={cancel}
            onRetry={retry}
            onChange={(key, text) => change({ [key]: text })}
          />
        )}
        {shown && !isCurrent && (status.kind !== 'running' || form.problem) && (
          <Banner>
            {form.problem && `There is a problem with ${form.problem.field}, told beside its field. `}
            What follows is still the run of the earlier settings.
          </Banner>
        )}
        {shown ? (
          <div className="protocol-run" data-current={isCurrent} aria-busy={status.kind === 'running'}>
            <Result {...shown}>{moves}</Result>
            <Total {...shown} records={records} failure={failure} />
            <Story {...shown} records={records ?? []} current={current}>
              {moves}
            </Story>
          </div>
        ) : (
          status.kind === 'running' && <p className="note">The core is running the steps…</p>
        )}
      </NumberBaseContext>
    </PageLayout>
  );
}

export function ProtocolPage({ fields }: PageProps): ReactElement {
  const link = useMemo(() => orProblem(() => readLink(fields)), [fields]);
  return 'config' in link ? (
    <Protocol link={link} />
  ) : (
    <MendableLink page="protocol" fields={fields} problem={link} />
  );
}
