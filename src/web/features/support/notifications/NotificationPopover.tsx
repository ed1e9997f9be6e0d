import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Bell } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import type { Notification } from '#contracts/platform/notifications.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { POPOVER } from '#web/ui/Menu.tsx';
import { EmptyState, Loaded, Skeleton } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { UnreadDot } from '../tickets/badges.tsx';
import { markAllRead, type useNotifications } from './api.ts';
import { Elsewhere } from './Elsewhere.tsx';
import { NotificationLink, SeverityIcon } from './parts.tsx';

function Item({ notification, onFollow }: { notification: Notification; onFollow: () => void }): ReactNode {
  const { severity, message, created_at, read } = notification;
  return (
    <li>
      <NotificationLink
        notification={notification}
        onFollow={onFollow}
        className="flex gap-2.5 rounded-md px-3 py-2 -outline-offset-2! hover:bg-hover"
      >
        <SeverityIcon severity={severity} />
        <span className="min-w-0 flex-1">
          <span className={clsx('line-clamp-3 wrap-anywhere', read ? 'text-muted' : 'font-medium')}>
            {message}
          </span>
          <Time value={created_at} as="recent" className="text-xs text-muted" />
        </span>
        {!read && <UnreadDot className="mt-1.5" />}
      </NotificationLink>
    </li>
  );
}

interface Props {
  trigger: ReactNode;
  brandId?: number;
  answer: ReturnType<typeof useNotifications>;
}

export default function NotificationPopover({ trigger, brandId, answer }: Props): ReactNode {
  const [open, setOpen] = useState(true);
  const close = (): void => setOpen(false);
  const unread = answer.data?.unread_count ?? 0;
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>{trigger}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label="Notifications"
          align="start"
          sideOffset={4}
          collisionPadding={8}
          className={clsx(
            POPOVER,
            'flex max-h-(--radix-popper-available-height) w-96 max-w-[calc(100vw-1rem)] flex-col outline-none',
          )}
        >
          <div className="flex h-12 shrink-0 items-center justify-between border-b ps-4 pe-2">
            <h2 className="font-semibold">Notifications</h2>
            {unread > 0 && (
              <Button size="sm" variant="ghost" onClick={() => markAllRead(brandId)}>
                Mark all as read
              </Button>
            )}
          </div>
          <Loaded
            query={answer}
            failure="Failed to load notifications."
            skeleton={<Skeleton rows={3} className="p-3" />}
          >
            {({ notifications }) =>
              notifications.length === 0 ? (
                <EmptyState icon={Bell} title="No notifications" />
              ) : (
                <ul className="min-h-0 overflow-y-auto p-1">
                  {notifications.map((notification) => (
                    <Item key={notification.id} notification={notification} onFollow={close} />
                  ))}
                </ul>
              )
            }
          </Loaded>
          <Elsewhere
            unread={answer.data?.unread_elsewhere}
            onFollow={close}
            className="max-h-40 shrink-0 overflow-y-auto border-t p-1"
          />
          <div className="grid border-t p-1">
            <Link
              to="/notifications"
              onClick={close}
              className={buttonClass({ variant: 'ghost', size: 'sm' })}
            >
              View All
            </Link>
          </div>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
