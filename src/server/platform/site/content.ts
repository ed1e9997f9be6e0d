import type { SiteContent } from '#contracts/platform/site/routes.ts';
import { readSetting, writeSetting } from '../database/settings.ts';
import type { Desk } from '../desk/desk.ts';

const KEY = 'site-content';
const DEFAULTS: SiteContent = { name: 'Rezdesk', contact: '', claims: [], trusted_by: [], testimonials: [] };

export async function readSiteContent({ db }: Desk): Promise<SiteContent> {
  return { ...DEFAULTS, ...(JSON.parse((await readSetting(db, KEY)) ?? '{}') as Partial<SiteContent>) };
}

export function writeSiteContent({ db }: Desk, content: Partial<SiteContent>): Promise<void> {
  return writeSetting(db, KEY, JSON.stringify(content));
}
