import type { ReactElement } from 'react';
import { type FormulaConfig, INPUT_PREFIX, inputFields } from '../../config/formula';
import { isCoordinate, suggestInputs } from '../../config/formulaInputs';
import { readFormulaText } from '../../config/formulaText';
import type { SidebarProps } from '../../features/workbench/workbench';
import { orProblem } from '../../math/refusal';
import { sampleNonZero, seededSampler } from '../../math/sample';
import { TextField } from '../../ui/TextField';

type Props = Pick<SidebarProps<FormulaConfig>, 'form' | 'config' | 'onChange'>;

const SHORT_MODULUS = 1_000_000n;

function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

export function InputFields({ form: { values, problem }, config, onChange }: Props): ReactElement | null {
  const { p, inputs } = config;
  // The text in the editor may be waiting for an input that the formula on show does not have.
  const typed = orProblem(() => readFormulaText('op3', values.op3 ?? ''));
  const names = 'inputs' in typed ? typed.inputs : [...inputs.keys()];
  if (names.length === 0) return null;
  const running = inputFields(inputs);

  const pickPoints = (): void => {
    const suggested = [...suggestInputs(names, p, inputs, freshSeed())];
    onChange(inputFields(new Map(suggested.filter(([name]) => isCoordinate(name)))));
  };
  const pickValues = (): void => {
    const sample = seededSampler(freshSeed());
    onChange(inputFields(new Map(names.map((name) => [name, sampleNonZero(p, sample)]))));
  };

  return (
    <>
      <div className="formula-actions">
        <h2>Inputs</h2>
        {names.some(isCoordinate) && (
          <button type="button" className="link-button" onClick={pickPoints}>
            Random curve points
          </button>
        )}
        <button type="button" className="link-button" onClick={pickValues}>
          Random values
        </button>
      </div>
      <div className="formula-inputs" data-long={p > SHORT_MODULUS || undefined}>
        {names.map((name) => {
          const key = INPUT_PREFIX + name;
          return (
            <TextField
              key={key}
              label={name}
              value={values[key] ?? ''}
              placeholder={running[key]}
              problem={problem?.field === key ? problem : undefined}
              onCommit={(text) => onChange({ [key]: text })}
            />
          );
        })}
      </div>
    </>
  );
}
