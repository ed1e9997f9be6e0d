import {
  cloneElement,
  useState,
  type ComponentProps,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { toastError } from './toast.ts';

export type Trigger = ReactElement<ComponentProps<'button'>>;

interface Props<Rest> {
  /** Gives a menu or popover that takes the trigger, and starts open. */
  load: () => Promise<{ default: ComponentType<Rest & { trigger: Trigger }> }>;
  trigger: Trigger;
  props: Rest;
}

/** A plain button until it is first pressed, so that every page need not load the code of what it opens. */
export function OnFirstUse<Rest>({ load, trigger, props }: Props<Rest>): ReactNode {
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof load>>>();
  if (loaded) return <loaded.default {...props} trigger={trigger} />;
  const warmUp = (): void => void load().catch(() => {});
  return cloneElement(trigger, {
    'aria-expanded': false,
    onPointerEnter: warmUp,
    onFocus: warmUp,
    onClick: () =>
      void load().then(setLoaded, (error: unknown) =>
        toastError(error, 'This could not be opened. Check your connection, and reload the page.'),
      ),
  });
}
