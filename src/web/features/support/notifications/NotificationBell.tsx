import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { prefetchApi } from '#web/lib/queries.ts';
import { IconButton } from '#web/ui/Button.tsx';
import { OnFirstUse } from '#web/ui/OnFirstUse.tsx';
import { useNotifications } from './api.ts';

const SHOWN = 10;

export function prefetchBell(brandId: number): void {
  prefetchApi('GET /notifications', { query: { brand_id: brandId, limit: SHOWN } });
}

export function NotificationBell({ brandId }: { brandId?: number }): ReactNode {
  const answer = useNotifications(brandId, { limit: SHOWN });
  const unread = answer.data?.unread_count ?? 0;
  const elsewhere = (answer.data?.unread_elsewhere ?? []).reduce((sum, { count }) => sum + count, 0);
  const label = ['Notifications', unread > 0 && `${unread} unread`, elsewhere > 0 && `${elsewhere} elsewhere`]
    .filter(Boolean)
    .join(', ');
  return (
    <OnFirstUse
      load={() => import('./NotificationPopover.tsx')}
      props={{ brandId, answer }}
      trigger={
        <IconButton icon={Bell} label={label} className="relative">
          {unread + elsewhere > 0 && (
            <span className="absolute top-1 right-1 size-2 animate-pulse rounded-full bg-danger" />
          )}
        </IconButton>
      }
    />
  );
}
