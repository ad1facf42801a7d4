import type { ReactElement } from 'react';
import { PROGRAMS } from '../../catalog/programs';
import { machineIn, objectionToFermat, objectionToLean } from '../../config/core';
import type { Curve } from '../../math/curve';
import {
  DesignField,
  InversionField,
  MachineField,
  MultipliersField,
  RadixField,
} from '../hardware/HardwareFields';
import { SettingSelect } from '../page/controls';
import { useControls } from '../page/usePageState';
import { curveIn, hasOwnFormula, programIn } from './draft';
import { OwnFormulaFields } from './OwnFormulaFields';
import { type ProgramKey, programOptions, schedulerOptions } from './programOptions';

interface CoreMenusProps {
  readonly lastCurve: Curve;
  /** Why a user's own design cannot serve on this page. */
  readonly ownObjection?: string;
}

/** The choice of hardware and program. They are fitted to `lastCurve` while the draft's own is not valid. */
export function CoreMenus({ lastCurve, ownObjection }: CoreMenusProps): ReactElement {
  const { draft } = useControls();
  const [curve, program] = [curveIn(draft) ?? lastCurve, programIn(draft)];
  const machine = machineIn(draft);
  const programMenu = (key: ProgramKey): ReactElement => (
    <SettingSelect name={key} options={programOptions(PROGRAMS, curve, program.coords, key, machine)} />
  );

  return (
    <>
      <RadixField />
      {programMenu('coords')}
      <MultipliersField />
      <hr />
      <MachineField objection={objectionToLean(program)} />
      <DesignField ownObjection={ownObjection} />
      {programMenu('method')}
      {programMenu('formulas')}
      <OwnFormulaFields curve={curve} />
      <div className="field-pair">
        <SettingSelect
          name="schedule"
          options={schedulerOptions(program, Number(draft.muls), hasOwnFormula(draft), machine)}
        />
        <InversionField objection={objectionToFermat(program)} />
      </div>
    </>
  );
}
