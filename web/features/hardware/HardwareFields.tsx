// The controls for the core's hardware, on every page that has a core.
import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { DESIGNS, findDesign } from '../../catalog/designs';
import { type Inversion, INVERSIONS_OF, MAX_MULTIPLIERS } from '../../catalog/hardware';
import { type Hardware, machineIn } from '../../config/core';
import { formatNumber, MAX_FIELD_BITS, parseNatural } from '../../config/numbers';
import { quantity } from '../../config/numberText';
import { bitLength } from '../../math/field';
import { isProblem, orProblem } from '../../math/refusal';
import type { ChoiceProps, Option } from '../../ui/choice';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { SettingSegments, SettingSelect } from '../page/controls';
import { useControls } from '../page/usePageState';
import { designOptions, designWithRadix, radixOptions, withOwnSize } from './options';

const MULTIPLIER_OPTIONS = range(1, MAX_MULTIPLIERS + 1).map((count) => ({
  id: String(count),
  label: String(count),
}));

/** The settings in a few words. */
export function hardwareSummary(bits: number, { machine, design, muls }: Hardware, program?: string): string {
  const parts = [`${bits} bits`, design, program, quantity(muls, 'multiplier'), machine];
  return parts.filter(Boolean).join(' · ');
}

export function RadixField(): ReactElement {
  const { draft, change } = useControls();
  const design = findDesign(draft.design ?? '');
  return (
    <Segmented
      label="Radix"
      value={String(design.radix)}
      options={radixOptions(DESIGNS)}
      onChange={(radix) => change({ design: designWithRadix(DESIGNS, design, Number(radix)).id })}
    />
  );
}

export function MultipliersField(): ReactElement {
  return <SettingSegments name="muls" options={MULTIPLIER_OPTIONS} />;
}

export function DesignField(): ReactElement {
  const { radix } = findDesign(useControls().draft.design ?? '');
  return <SettingSelect name="design" options={designOptions(DESIGNS, radix)} />;
}

/** `objection` says why the program cannot run on the lean machine. */
export function MachineField({ objection }: { readonly objection?: string }): ReactElement {
  const machine = machineIn(useControls().draft);
  const options = [
    { id: 'ideal', label: 'Ideal', description: 'Each unit has its own ports.' },
    {
      id: 'lean',
      label: 'Lean',
      description: 'One RAM, one bus, no divider.',
      disabledReason: objection,
    },
  ];
  return <SettingSegments name="machine" value={machine} options={options} />;
}

const INVERSION_TEXTS: Readonly<Record<Inversion, Omit<Option, 'id'>>> = {
  divider: { label: 'Divider', description: 'A unit of its own, in 2n cycles.' },
  fermat: { label: 'Fermat', description: 'No divider: the multipliers raise to the power p − 2.' },
  divsteps: { label: 'Divsteps', description: 'A binary gcd on the adder, in a fixed number of steps.' },
};

/** The inversions that the draft's machine has. `objection` says why Fermat's cannot serve. */
export function InversionField({ objection }: { readonly objection?: string }): ReactElement {
  const { draft } = useControls();
  const offered = INVERSIONS_OF[machineIn(draft)];
  const options = offered.map((id) => ({
    id,
    ...INVERSION_TEXTS[id],
    disabledReason: id === 'fermat' ? objection : undefined,
  }));
  return <SettingSelect name="inversion" value={draft.inversion ?? offered[0]} options={options} />;
}

/** A menu of moduli, which follows the text of p. */
export function ModulusMenu({ options, ...props }: Omit<ChoiceProps, 'value'>): ReactElement {
  const { draft } = useControls();
  const p = orProblem(() => parseNatural('p', draft.p ?? '', MAX_FIELD_BITS));
  if (isProblem(p))
    return <Select {...props} value="own" options={[{ id: 'own', label: 'Your own' }, ...options]} />;
  const value = formatNumber(p);
  return <Select {...props} value={value} options={withOwnSize(options, value, bitLength(p))} />;
}
