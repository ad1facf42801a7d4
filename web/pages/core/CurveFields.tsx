import type { ReactElement } from 'react';
import { equationFields } from '../../config/curve';
import { formatNumber } from '../../config/numbers';
import { Disclosure } from '../controls/Disclosure';
import { TextField } from '../controls/TextField';
import type { Edit } from './form';

interface CurveFieldsProps extends Edit {
  readonly onChange: (key: string, text: string) => void;
}

export function CurveFields({
  form: { values, problem },
  config: { curve, point },
  onChange,
}: CurveFieldsProps): ReactElement {
  const isWeierstrass = curve.form === 'weierstrass';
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
  const isWanted = values.curve === undefined || values.px !== undefined || values.py !== undefined;
  return (
    <Disclosure title="Curve and point" isWanted={isWanted}>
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
