import { Navigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useApi } from '#web/lib/queries.ts';
import { Loaded } from '#web/ui/States.tsx';

/** On a live desk, the address leads where any unknown one does. */
export function DemoOnly({ children }: { children: ReactNode }): ReactNode {
  return (
    <Loaded query={useApi('GET /site', {})} failure="Failed to load this page">
      {({ mode }) => (mode === 'demo' ? children : <Navigate to="/dashboard" replace />)}
    </Loaded>
  );
}
