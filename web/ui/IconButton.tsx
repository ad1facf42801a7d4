import { memo, type ReactElement } from 'react';
import { Button, Tooltip, TooltipTrigger } from 'react-aria-components';
import { Icon, type IconName } from './Icon';
import { useLatest } from './useLatest';

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly className?: string;
  readonly onPress: () => void;
}

const TippedButton = memo(function TippedButton({
  icon,
  label,
  className = '',
  onPress,
}: IconButtonProps): ReactElement {
  return (
    <TooltipTrigger delay={700}>
      <Button className={`button square ${className}`} aria-label={label} onPress={onPress}>
        <Icon name={icon} />
      </Button>
      <Tooltip className="tooltip" offset={6}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
});

export function IconButton({ onPress, ...looks }: IconButtonProps): ReactElement {
  return <TippedButton {...looks} onPress={useLatest(onPress)} />;
}
