import {
  Building2,
  Clock,
  Import,
  Inbox,
  MessageSquareText,
  MessagesSquare,
  PanelsTopLeft,
  RadioTower,
  ScrollText,
  Users,
  Webhook,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { lazy, type ComponentType } from 'react';
import type { HelpTopic } from '#web/features/platform/help/topics.ts';

type Place =
  /** Shown at `settings?tab=`. */
  | { tab: string; help: HelpTopic; Content: ComponentType }
  /** A page with an address of its own, which puts itself in `SettingsFrame`. */
  | { path: string };

export type SettingsSection = { label: string; icon: LucideIcon } & Place;

/** The settings' sub-menu, in order. */
export const SETTINGS_SECTIONS: SettingsSection[] = [
  {
    label: 'Ticket handling',
    help: 'queue',
    icon: Inbox,
    tab: 'tickets',
    Content: lazy(() => import('./TicketSettings.tsx')),
  },
  {
    label: 'Hours and shifts',
    help: 'hours-and-rules',
    icon: Clock,
    tab: 'hours',
    Content: lazy(() => import('./HoursSettings.tsx')),
  },
  { label: 'Rules', icon: Zap, path: 'rules' },
  {
    label: 'Portal',
    help: 'portal',
    icon: PanelsTopLeft,
    tab: 'portal',
    Content: lazy(() => import('./PortalSettings.tsx')),
  },
  {
    label: 'Team access',
    help: 'team#let-representatives-see-more',
    icon: Users,
    tab: 'team',
    Content: lazy(() => import('./TeamSettings.tsx')),
  },
  {
    label: 'In-world',
    help: 'messages',
    icon: RadioTower,
    tab: 'in-world',
    Content: lazy(() => import('./InworldSettings.tsx')),
  },
  {
    label: 'Channels',
    help: 'store-avatar',
    icon: MessagesSquare,
    tab: 'channels',
    Content: lazy(() => import('./ChannelSettings.tsx')),
  },
  { label: 'Templates', icon: MessageSquareText, path: 'notification-templates' },
  { label: 'Integrations', icon: Webhook, path: 'integrations' },
  {
    label: 'Import',
    help: 'importing-history',
    icon: Import,
    tab: 'import',
    Content: lazy(() => import('./ImportSettings.tsx')),
  },
  { label: 'Audit log', icon: ScrollText, path: 'audit-log' },
  {
    label: 'Ownership',
    help: 'team#transfer-or-delete-a-brand',
    icon: Building2,
    tab: 'ownership',
    Content: lazy(() => import('./OwnershipSettings.tsx')),
  },
];

/** The section that an address shows. The settings open on the first. */
export function settingsSectionAt(pathname: string, tab: string | undefined): SettingsSection | undefined {
  const page = pathname.split('/')[4];
  const found = SETTINGS_SECTIONS.find((section) =>
    'path' in section ? section.path === page : page === 'settings' && section.tab === tab,
  );
  return found ?? SETTINGS_SECTIONS[0];
}
