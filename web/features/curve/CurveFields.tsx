import type { ReactElement } from 'react';
import type { CoreConfig } from '../../config/core';
import { equationFields } from '../../config/curve';
import { formatNumber } from '../../config/numbers';
import { Disclosure } from '../../ui/Disclosure';
import { Segmented } from '../../ui/Segmented';
import { TextField } from '../../ui/TextField';
import type { Edit } from '../workbench/workbench';
import { FORM_KEY } from './form';

export const CURVE_FIELD_KEYS: readonly string[] = ['p', 'a', 'b', 'd', 'px', 'py', 'order'];

const FORMS = [
  { id: 'weierstrass', label: 'Weierstrass' },
  { id: 'twisted-edwards', label: 'Edwards' },
];

interface CurveFieldsProps extends Edit<CoreConfig> {
  readonly onChange: (key: string, text: string) => void;
}

export function CurveFields({
  form: { values, problem },
  config: { curve, point },
  onChange,
}: CurveFieldsProps): ReactElement {
  const isWeierstrass = values.curve === undefined ? values.d === undefined : curve.form === 'weierstrass';
  const { order = 'optional', ...equation } = equationFields(curve);
  const shown = { ...equation, ...values };
  const field = (key: string, label: string, placeholder?: string): ReactElement => (
    <TextField
      label={label}
      value={shown[key] ?? ''}
      placeholder={placeholder}
      problem={problem?.field === key ? problem : undefined}
      onCommit={(text) => onChange(key, text)}
    />
  );
  const isWanted =
    values.curve === undefined ||
    values.px !== undefined ||
    values.py !== undefined ||
    CURVE_FIELD_KEYS.includes(problem?.field ?? '');
  return (
    <Disclosure title="Curve and point" isWanted={isWanted}>
      <Segmented
        label="Form"
        value={isWeierstrass ? 'weierstrass' : 'twisted-edwards'}
        options={FORMS}
        onChange={(id) => onChange(FORM_KEY, id)}
      />
      <p className="note">
        {isWeierstrass ? 'y² = x³ + ax + b' : 'ax² + y² = 1 + dx²y²'} modulo p, and a point P = (px, py) on
        it.
      </p>
      {field('p', 'Prime p')}
      {field('a', 'Coefficient a')}
      {isWeierstrass ? field('b', 'Coefficient b') : field('d', 'Coefficient d')}
      {field('px', 'Point px', formatNumber(point.x))}
      {field('py', 'Point py', formatNumber(point.y))}
      {field('order', 'Order of P', order)}
    </Disclosure>
  );
}
