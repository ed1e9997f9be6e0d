import type { ReactNode } from 'react';

export default function NotificationsPage(): ReactNode {
  return null;
}
