import { type ReactElement, use } from 'react';
import { kinOf } from '../../compiler/schedule/why';
import type { CompiledProgram, Lifetime } from '../../compiler/types';
import { numberText } from '../../config/numberText';
import { itemAt } from '../../math/lists';
import type { Moment } from '../../trace/moment';
import { prettyName } from '../../trace/names';
import { BigNumber, NumberBaseContext } from '../../ui/BigNumber';
import { Panel } from '../../ui/Panel';
import type { Scene } from './player';
import type { Focus } from './workbench';

interface RegisterPanelProps {
  readonly scene: Scene;
  readonly moment: Moment;
  readonly focus: Focus;
}

/** Values of up to this many characters leave room for two columns. */
const SHORT_LENGTH = 3;

type Tenant = Pick<Lifetime, 'name' | 'value'>;

/** What a register without a tenant is for: nothing, or a result that a unit is still working on. */
function vacancyText(register: number, { block, offset }: Moment): string {
  const coming = block.lifetimes.find(
    ({ value, from, ...life }) =>
      life.register === register &&
      typeof value === 'number' &&
      itemAt(block.ops, value).start <= offset &&
      offset < from,
  );
  return coming === undefined ? 'free' : `awaits ${prettyName(coming.name)}`;
}

/** The value that a register holds for later use, if any. */
function tenantOf(
  register: number,
  program: CompiledProgram,
  { block, visit, offset, isEnd }: Moment,
): Tenant | undefined {
  if (!isEnd)
    return block.lifetimes.find(
      (life) => life.register === register && life.from <= offset && offset <= life.to,
    );
  const ending = block.exits[visit.exit]?.to;
  const results = typeof ending === 'object' && ending.kind === 'values' ? ending.names : [];
  const name = results.find((result) => program.homes.get(result) === register);
  return name === undefined ? undefined : { name, value: name };
}

export function RegisterPanel({ scene: { run, frame }, moment, focus }: RegisterPanelProps): ReactElement {
  const rows = frame.registers
    .slice(0, run.program.registerCount)
    .map((state, register) => ({ ...state, register, tenant: tenantOf(register, run.program, moment) }));
  const inUse = rows.filter(({ tenant }) => tenant !== undefined).length;
  const isShort = numberText(run.p, use(NumberBaseContext)).length <= SHORT_LENGTH;
  const isMontgomery = run.program.machine.field.domain !== 'plain' && !moment.isEnd;
  const isLean = run.program.machine.kind === 'lean';
  const markedId = focus.hovered ?? focus.selected;
  const marked = markedId === undefined ? undefined : moment.block.ops[markedId];
  const markedValues = marked === undefined ? [] : [marked.id, marked.left, marked.right];
  const kin = kinOf(moment.block.ops, focus.selected);

  return (
    <Panel
      title="Registers"
      className="register-panel"
      aside={
        <p className="note">
          {isMontgomery && (
            <abbr title="A Montgomery core holds each number times R, modulo p, until it converts back.">
              times R
            </abbr>
          )}
          {isMontgomery && ' · '}
          {inUse} of {rows.length} in use
        </p>
      }
    >
      <ul className="registers" data-short={isShort || undefined}>
        {rows.map(({ register, value, fresh, tenant }) => (
          <li
            key={register}
            data-free={tenant === undefined || undefined}
            data-kin={typeof tenant?.value === 'number' ? kin.get(tenant.value) : undefined}
            data-fresh={fresh || undefined}
            data-marked={(tenant !== undefined && markedValues.includes(tenant.value)) || undefined}
            onPointerEnter={() => focus.onHover(typeof tenant?.value === 'number' ? tenant.value : undefined)}
            onPointerLeave={() => focus.onHover(undefined)}
          >
            <span className="mono muted">r{register}</span>
            <span className="register-name">
              {tenant === undefined ? vacancyText(register, moment) : prettyName(tenant.name)}
            </span>
            {fresh && (
              <span
                role="img"
                aria-label="just written"
                title={`Written in ${isLean ? 'the cycle before' : 'this cycle'}`}
              >
                ←
              </span>
            )}
            <BigNumber value={value} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
