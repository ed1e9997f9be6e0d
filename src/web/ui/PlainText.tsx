import { clsx } from 'clsx';
import { lazy, Suspense, type ReactNode } from 'react';

/** Finding links takes 10 kB of script, and most texts have none. */
const Linked = lazy(() => import('./Linked.tsx'));
const MAY_HOLD_LINK = /:\/\/|www\./i;

/** What someone typed, as typed: in its own direction, with its links clickable. */
export function PlainText({ text, className }: { text: string; className?: string }): ReactNode {
  return (
    <p dir="auto" className={clsx('leading-6 wrap-anywhere whitespace-pre-wrap', className)}>
      {MAY_HOLD_LINK.test(text) ? (
        <Suspense fallback={text}>
          <Linked text={text} />
        </Suspense>
      ) : (
        text
      )}
    </p>
  );
}
