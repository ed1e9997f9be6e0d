import { Link } from '@tanstack/react-router';
import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Notification } from '#contracts/platform/notifications.ts';
import { markRead } from './api.ts';

const SEVERITIES = {
  critical: { icon: CircleAlert, label: 'Critical', className: 'text-danger' },
  warning: { icon: TriangleAlert, label: 'Warning', className: 'text-warning' },
  info: { icon: Info, label: 'Information', className: 'text-muted' },
};

export function SeverityIcon({ severity }: Pick<Notification, 'severity'>): ReactNode {
  const { icon: Icon, label, className } = SEVERITIES[severity];
  return <Icon role="img" aria-label={label} className={`mt-0.5 ${className}`} />;
}

interface LinkProps {
  notification: Notification;
  className: string;
  onFollow?: () => void;
  children: ReactNode;
}

/** Leads to what a notification is about, and marks it read. */
export function NotificationLink({
  notification: { id, link, read },
  className,
  onFollow,
  children,
}: LinkProps): ReactNode {
  const { pathname, searchParams } = new URL(link ?? '/notifications', location.origin);
  const follow = (): void => {
    if (!read) void markRead([id]);
    onFollow?.();
  };
  return (
    <Link to={pathname} search={Object.fromEntries(searchParams)} onClick={follow} className={className}>
      {children}
    </Link>
  );
}
