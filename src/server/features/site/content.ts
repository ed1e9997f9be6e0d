import type { SiteContent } from '#contracts/site.ts';
import { readSetting, writeSetting } from '#server/platform/database/settings.ts';
import type { Desk } from '#server/platform/desk.ts';

const KEY = 'site-content';
const EMPTY: SiteContent = { claims: [], trusted_by: [], testimonials: [] };

export async function readSiteContent({ db }: Desk): Promise<SiteContent> {
  return { ...EMPTY, ...(JSON.parse((await readSetting(db, KEY)) ?? '{}') as Partial<SiteContent>) };
}

export function writeSiteContent({ db }: Desk, content: Partial<SiteContent>): Promise<void> {
  return writeSetting(db, KEY, JSON.stringify(content));
}
