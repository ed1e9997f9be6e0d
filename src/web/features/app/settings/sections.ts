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

type Place =
  /** Shown at `settings?tab=`. */
  | { tab: string; Content: ComponentType }
  /** A page with an address of its own, which puts itself in `SettingsFrame`. */
  | { path: string };

export type SettingsSection = { label: string; icon: LucideIcon } & Place;

/** The settings' sub-menu, in order. */
export const SETTINGS_SECTIONS: SettingsSection[] = [
  {
    label: 'Ticket handling',
    icon: Inbox,
    tab: 'tickets',
    Content: lazy(() => import('./TicketSettings.tsx')),
  },
  {
    label: 'Hours and shifts',
    icon: Clock,
    tab: 'hours',
    Content: lazy(() => import('./HoursSettings.tsx')),
  },
  { label: 'Rules', icon: Zap, path: 'rules' },
  {
    label: 'Portal',
    icon: PanelsTopLeft,
    tab: 'portal',
    Content: lazy(() => import('./PortalSettings.tsx')),
  },
  { label: 'Team access', icon: Users, tab: 'team', Content: lazy(() => import('./TeamSettings.tsx')) },
  {
    label: 'In-world',
    icon: RadioTower,
    tab: 'in-world',
    Content: lazy(() => import('./InworldSettings.tsx')),
  },
  {
    label: 'Channels',
    icon: MessagesSquare,
    tab: 'channels',
    Content: lazy(() => import('./ChannelSettings.tsx')),
  },
  { label: 'Templates', icon: MessageSquareText, path: 'notification-templates' },
  { label: 'Integrations', icon: Webhook, path: 'integrations' },
  { label: 'Import', icon: Import, tab: 'import', Content: lazy(() => import('./ImportSettings.tsx')) },
  { label: 'Audit log', icon: ScrollText, path: 'audit-log' },
  {
    label: 'Ownership',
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
