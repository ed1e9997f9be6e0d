import {
  BookOpen,
  ChartColumn,
  CircleHelp,
  CreditCard,
  Inbox,
  LayoutDashboard,
  ListChecks,
  MessageSquareText,
  Settings,
  ShoppingBag,
  Store,
  Users,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { Brand, BrandAbilities } from '#contracts/brands/brand/routes.ts';
import type { Site } from '#contracts/platform/site/routes.ts';
import type { ListedBrand } from './api.ts';

const SECTIONS = [
  { path: '', label: 'Dashboard', icon: LayoutDashboard },
  { path: '/tickets', label: 'Tickets', icon: Inbox },
  { path: '/insights', label: 'Insights', icon: ChartColumn },
  { path: '/store', label: 'Store', icon: ShoppingBag },
  { path: '/team', label: 'Team', icon: Users },
  { path: '/saved-replies', label: 'Saved replies', icon: MessageSquareText },
  { path: '/rules', label: 'Rules', icon: Zap },
  { path: '/faqs', label: 'FAQs', icon: CircleHelp },
  { path: '/knowledge-base', label: 'Knowledge base', icon: BookOpen },
  { path: '/profile', label: 'Profile', icon: Store },
  { path: '/settings', label: 'Settings', icon: Settings },
  { path: '/subscription', label: 'Subscription', icon: CreditCard },
  { path: '/setup-guide', label: 'Setup guide', icon: ListChecks },
] as const satisfies { path: string; label: string; icon: LucideIcon }[];

const NEEDS: Record<string, keyof BrandAbilities | undefined> = {
  '/insights': 'manageTickets',
  '/rules': 'manageTickets',
  '/faqs': 'editContent',
  '/knowledge-base': 'editContent',
  '/profile': 'administer',
  '/settings': 'administer',
  '/notification-templates': 'administer',
  '/integrations': 'administer',
  '/audit-log': 'administer',
  '/subscription': 'administer',
  '/setup-guide': 'administer',
};

const UNDER_SETTINGS = ['/notification-templates', '/integrations', '/audit-log'];

/** The path of the section that a page belongs to. */
export function sectionAt(pathname: string, brand: Brand | undefined): string | undefined {
  const path = /^\/dashboard\/brands\/\d+(\/[^/]+)/.exec(pathname)?.[1];
  if (path === '/rules' && brand?.can.administer) return '/settings';
  return path && UNDER_SETTINGS.includes(path) ? '/settings' : path;
}

export function mayOpen(brand: Brand, path: string): boolean {
  const ability = NEEDS[path];
  return !ability || brand.can[ability];
}

/** A hidden brand can only be paid for, and a purged one not even that. */
export function isShut({ trial_status }: Partial<ListedBrand>, path: string): boolean {
  return trial_status === 'hard_deleted' || (trial_status === 'soft_deleted' && path !== '/subscription');
}

export function sectionsFor(brand: Brand, site: Site | undefined): (typeof SECTIONS)[number][] {
  return SECTIONS.filter(
    ({ path }) =>
      mayOpen(brand, path) &&
      // Those who can open the settings find the rules there.
      (path !== '/rules' || !brand.can.administer) &&
      (path === '' || !isShut(brand, path)) &&
      (path !== '/subscription' || site?.billing),
  );
}
