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
  return (
    <OnFirstUse
      load={() => import('./NotificationPopover.tsx')}
      props={{ brandId, answer }}
      trigger={
        <IconButton
          icon={Bell}
          label={unread > 0 ? `Notifications, ${unread} unread` : 'Notifications'}
          className="relative"
        >
          {unread > 0 && (
            <span className="absolute top-1 right-1 size-2 animate-pulse rounded-full bg-danger" />
          )}
        </IconButton>
      }
    />
  );
}
