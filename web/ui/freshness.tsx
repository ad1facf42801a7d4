import {
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useRef,
} from 'react';

/**
 * Whether the result on show is that of the settings on show. While `updating` it soon will be. It is `stale` when the
 * settings have a problem, or their run failed or was cancelled.
 */
export type Freshness = 'current' | 'updating' | 'stale';

export const FreshnessContext = createContext<Freshness>('current');

/** Makes an action that uses the result. Pressed during a run it waits for that, and on a stale result it does nothing. */
export function useWhenCurrent(action: () => void, freshness: Freshness): () => void {
  const isWaiting = useRef(false);
  const act = useEffectEvent(action);
  useEffect(() => {
    if (freshness === 'updating' || !isWaiting.current) return;
    isWaiting.current = false;
    if (freshness === 'current') act();
  }, [freshness]);
  return () => {
    if (freshness === 'current') action();
    isWaiting.current = freshness === 'updating';
  };
}

const STALE_TITLE = 'This result is out of date, so it cannot be used.';

interface ResultActionProps {
  readonly className?: string;
  readonly children: ReactNode;
}

/** A button that hands the result on. It is never `disabled`, which would lose the focus and a click under way. */
export function ResultButton({
  className = 'button',
  onPress,
  children,
}: ResultActionProps & { readonly onPress: () => void }): ReactElement {
  const freshness = use(FreshnessContext);
  const press = useWhenCurrent(onPress, freshness);
  const isStale = freshness === 'stale';
  return (
    <button
      type="button"
      className={className}
      aria-disabled={isStale}
      title={isStale ? STALE_TITLE : undefined}
      onClick={press}
    >
      {children}
    </button>
  );
}

/** A link that hands the result on. It has no address while the result is out of date. */
export function ResultLink({
  className,
  href,
  children,
}: ResultActionProps & { readonly href: string }): ReactElement {
  const freshness = use(FreshnessContext);
  const anchor = useRef<HTMLAnchorElement>(null);
  const follow = useWhenCurrent(() => anchor.current?.click(), freshness);
  const isStale = freshness === 'stale';
  const waiting = {
    role: 'link',
    tabIndex: 0,
    'aria-disabled': isStale,
    title: isStale ? STALE_TITLE : undefined,
    onClick: follow,
  };
  return (
    <a
      ref={anchor}
      className={className}
      {...(freshness === 'current'
        ? { href }
        : { ...waiting, onKeyDown: ({ key }) => key === 'Enter' && follow() })}
    >
      {children}
    </a>
  );
}
