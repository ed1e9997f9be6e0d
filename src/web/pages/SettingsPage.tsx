import { useLocation, useSearch } from '@tanstack/react-router';
import { Suspense, type ReactNode } from 'react';
import { settingsSectionAt } from '#web/features/app/settings/sections.ts';
import { SettingsFrame } from '#web/features/app/settings/SettingsFrame.tsx';
import { prefetchApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { Skeleton } from '#web/ui/States.tsx';

export const prefetch: Prefetch = ({ params }) => {
  prefetchApi('GET /brands/:brandId/members', { params });
  prefetchApi('GET /brands/:brandId/auto-assign', { params });
  prefetchApi('GET /brands/:brandId/inworld-notifications/settings', { params });
};

export default function SettingsPage(): ReactNode {
  const section = settingsSectionAt(useLocation().pathname, useSearch({ strict: false }).tab);
  if (!section || !('tab' in section)) return null;
  return (
    <SettingsFrame
      help={section.help}
      title="Brand Settings"
      description="How tickets move, what is sent in-world, and who may join."
    >
      <Suspense fallback={<Skeleton />}>
        <section.Content />
      </Suspense>
    </SettingsFrame>
  );
}
