import { memo, type ReactElement } from 'react';
import { analyseFormula } from '../../compiler/formula/analyse';
import type { FormulaConfig } from '../../config/formula';
import { formatNumber } from '../../config/numbers';
import { quantity } from '../../config/numberText';
import { CoreCost } from '../../features/cost/CoreCost';
import { BaseField, DesignField, MultipliersField, RadixField } from '../../features/hardware/HardwareFields';
import { PRIME_SIZES, withOwnSize } from '../../features/hardware/options';
import type { SidebarProps } from '../../features/workbench/workbench';
import { bitLength } from '../../math/field';
import { FormulaEditor } from '../../ui/FormulaEditor';
import { Select } from '../../ui/Select';
import { TextField } from '../../ui/TextField';
import { EXAMPLES } from './examples';
import { EXAMPLE_KEY, SIZE_KEY } from './form';
import { InputFields } from './InputFields';

const OWN_TEXT = { id: 'own', label: 'Your own' };

function OperationCount({ text }: { readonly text: string }): ReactElement {
  const { products, squarings, byConstants, additions, divisions } = analyseFormula(text).count;
  const others = [
    quantity(additions, 'addition'),
    ...(byConstants > 0 ? [`${quantity(byConstants, 'product')} by a constant`] : []),
    ...(divisions > 0 ? [quantity(divisions, 'division')] : []),
  ];
  return (
    <p className="formula-count" data-testid="count">
      <strong>
        {products}M + {squarings}S
      </strong>
      , {others.join(', ')}
      <br />
      <span className="note">M is a multiplication and S a squaring.</span>
    </p>
  );
}

export const Sidebar = memo(function Sidebar({
  form,
  config,
  run,
  base,
  onBase,
  onChange,
}: SidebarProps<FormulaConfig>): ReactElement {
  const { values, problem } = form;
  const example = EXAMPLES.find(({ text }) => text === values.op3);
  const modulus = formatNumber(config.p);
  return (
    <>
      <Select
        label="Example"
        value={example?.id ?? OWN_TEXT.id}
        options={example ? EXAMPLES : [OWN_TEXT, ...EXAMPLES]}
        onChange={(chosen) =>
          onChange({ [EXAMPLE_KEY]: EXAMPLES.find(({ id }) => id === chosen)?.text ?? '' })
        }
      />
      <FormulaEditor
        label="Formula: type, paste or drop"
        value={values.op3 ?? ''}
        rows={12}
        placeholder="Z3 = X1*Y1"
        error={problem?.field === 'op3' ? problem.message : undefined}
        onCommit={(op3) => onChange({ op3 })}
      />
      <OperationCount text={config.op3} />
      <div className="field-pair">
        <Select
          label="Field size"
          value={modulus}
          options={withOwnSize(PRIME_SIZES, modulus, bitLength(config.p))}
          onChange={(id) => onChange({ [SIZE_KEY]: id })}
        />
        <RadixField config={config} onChange={onChange} />
        <TextField
          label="Modulus p"
          value={values.p ?? ''}
          problem={problem?.field === 'p' ? problem : undefined}
          onCommit={(p) => onChange({ p })}
        />
        <MultipliersField config={config} onChange={onChange} />
      </div>
      <DesignField config={config} onChange={onChange} />
      <hr />
      <InputFields form={form} config={config} onChange={onChange} />
      <BaseField base={base} onBase={onBase} />
      <hr />
      <CoreCost design={config.design} run={run} />
    </>
  );
});
