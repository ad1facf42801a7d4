import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { View } from '../views/view';

interface PictureProps<Props> {
  readonly create: (element: HTMLElement) => View<Props>;
  readonly props: Props;
}

/** Mounts a D3 view, which fills the parent element. */
export function Picture<Props>({ create, props }: PictureProps<Props>): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const view = useRef<View<Props>>(undefined);

  useLayoutEffect(() => {
    if (element.current === null) return undefined;
    const created = create(element.current);
    view.current = created;
    return () => created.destroy();
  }, [create]);
  useLayoutEffect(() => view.current?.update(props), [create, props]);

  return <div ref={element} className="picture" />;
}
