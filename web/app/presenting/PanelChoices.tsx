import type { ReactElement } from 'react';
import { PANEL_TITLES, type PanelId } from '../../features/page/panels';
import { Checkbox } from '../../ui/Checkbox';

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
