import { Suspense, useEffect, type ReactNode } from 'react';
import { typedAhead } from './commands.ts';

function Waiting(): ReactNode {
  useEffect(() => () => typedAhead.set(''), []);
  return <span hidden data-opening />;
}

/** Holds a dialog whose code loads on demand. Until then, what is typed for it must not run as shortcuts. */
export function Opening({ children }: { children: ReactNode }): ReactNode {
  return <Suspense fallback={<Waiting />}>{children}</Suspense>;
}
