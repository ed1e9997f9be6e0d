import { Link } from '@tanstack/react-router';
import { Box } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useSite } from '#web/features/platform/site/api.ts';
import { useUser } from '#web/lib/session.ts';
import { buttonClass } from '#web/ui/Button.tsx';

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
