import { createStore } from '#web/lib/store.ts';

/** Not a CSS variable on the root, because each change to one has the whole page styled again. */
export const pinnedHeight = createStore<number | undefined>(undefined);

/** A ref for what a page pins to the bottom of the window. Toasts rise above it, however tall it grows. */
export function keepClearOfToasts(element: HTMLElement | null): (() => void) | undefined {
  if (!element) return undefined;
  const observer = new ResizeObserver(() => pinnedHeight.set(element.offsetHeight));
  observer.observe(element);
  return () => {
    observer.disconnect();
    pinnedHeight.set(undefined);
  };
}
