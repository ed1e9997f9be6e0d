import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Notification } from '#contracts/platform/notifications.ts';
import { CARD } from '#web/ui/Card.tsx';
import { Time } from '#web/ui/Time.tsx';
import { UnreadDot } from '../tickets/badges.tsx';
import { SelectAll, SelectRow, type Selection } from '../tickets/selection.tsx';
import { NotificationLink, SeverityIcon } from './parts.tsx';

/** The words "ticket #12" are the link where the message has them, and otherwise all of it is. */
function LinkedMessage({ notification }: { notification: Notification }): ReactNode {
  const { message, link, ticket_id } = notification;
  if (!link) return message;
  const mention = `ticket #${ticket_id}`;
  const linked = message.includes(mention) ? mention : message;
  const at = message.indexOf(linked);
  return (
    <>
      {message.slice(0, at)}
      <NotificationLink
        notification={notification}
        className={linked === mention ? 'link' : 'hover:underline'}
      >
        {linked}
      </NotificationLink>
      {message.slice(at + linked.length)}
    </>
  );
}

export function NotificationTable({
  notifications,
  selection,
}: {
  notifications: Notification[];
  selection: Selection<Notification>;
}): ReactNode {
  return (
    <div className={clsx(CARD, 'overflow-hidden')}>
      <table className="data-table -mb-px table-fixed">
        <thead>
          <tr>
            <th scope="col" className="w-10 ps-2! pe-0!">
              <SelectAll selection={selection} />
            </th>
            <th scope="col">Message</th>
            <th scope="col" className="w-40 max-sm:hidden">
              Date
            </th>
          </tr>
        </thead>
        <tbody>
          {notifications.map((notification) => (
            <tr key={notification.id} className={clsx(selection.has(notification.id) && 'bg-accent-soft!')}>
              <td className="ps-2! pe-0!">
                <SelectRow selection={selection} id={notification.id} name={notification.message} />
              </td>
              <td>
                <div className="flex gap-2.5 py-2.5">
                  <SeverityIcon severity={notification.severity} />
                  <p className={clsx('min-w-0 flex-1 wrap-anywhere', !notification.read && 'font-semibold')}>
                    <LinkedMessage notification={notification} />
                    <span className="mt-0.5 block text-xs font-normal text-muted sm:hidden">
                      <Time value={notification.created_at} />
                    </span>
                  </p>
                  {!notification.read && <UnreadDot className="mt-1.5" />}
                </div>
              </td>
              <td className="text-xs text-muted max-sm:hidden">
                <Time value={notification.created_at} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
