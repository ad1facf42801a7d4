import type { ReactElement } from 'react';
import { Checkbox } from '../../controls/Checkbox';
import { PANEL_TITLES, type PanelId } from './panels';

interface PanelChoicesProps {
  readonly offered: readonly PanelId[];
  readonly chosen: readonly PanelId[];
  readonly onChange: (chosen: readonly PanelId[]) => void;
}

export function PanelChoices({ offered, chosen, onChange }: PanelChoicesProps): ReactElement {
  return (
    <div className="panel-choices" role="group" aria-label="Panels on show">
      {offered.map((id) => (
        <Checkbox
          key={id}
          label={PANEL_TITLES[id]}
          isChecked={chosen.includes(id)}
          onChange={(isOn) => onChange(isOn ? [...chosen, id] : chosen.filter((other) => other !== id))}
        />
      ))}
    </div>
  );
}
