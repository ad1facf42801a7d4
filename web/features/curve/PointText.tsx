import type { ReactElement } from 'react';
import type { HeldPoint } from '../../catalog/program';
import { BigNumber } from '../../ui/BigNumber';

export function PointText({ point }: Pick<HeldPoint, 'point'>): ReactElement {
  if (point === 'infinity') return <>the point at infinity</>;
  return (
    <>
      (<BigNumber value={point.x} length={11} />,{' '}
      {point.y === undefined ? 'y not kept' : <BigNumber value={point.y} length={11} />})
    </>
  );
}
