import { Link } from '@tanstack/react-router';
import { Box } from 'lucide-react';
import type { ReactNode } from 'react';
import { useUser } from '#web/lib/session.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { useBrand } from '../brands/api.ts';
import { useSite } from '../site/api.ts';

/** In the demo, leads to where a step can be done without Second Life. */
export function SandboxLink({ rez, children }: { rez?: 'kiosk'; children: ReactNode }): ReactNode {
  const search = { rez, brand: String(useBrand().id), avatar: useUser()?.uuid };
  if (useSite()?.mode !== 'demo') return null;
  return (
    <Link to="/sandbox" target="_blank" search={search} className={buttonClass({ size: 'sm' })}>
      <Box />
      {children}
    </Link>
  );
}
