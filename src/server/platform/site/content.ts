import type { SiteContent } from '#contracts/platform/site/routes.ts';
import { readSetting, writeSetting } from '../database/settings.ts';
import type { Desk } from '../desk/desk.ts';

const KEY = 'site-content';
const DEFAULTS: SiteContent = {
  name: 'Rezdesk',
  contact: '',
  guarantee: '',
  claims: [],
  trusted_by: [],
  testimonials: [],
};

/** Only what the operator has set. */
export async function readOwnContent({ db }: Desk): Promise<Partial<SiteContent>> {
  return JSON.parse((await readSetting(db, KEY)) ?? '{}') as Partial<SiteContent>;
}

export async function readSiteContent(desk: Desk): Promise<SiteContent> {
  return { ...DEFAULTS, ...(await readOwnContent(desk)) };
}

export function writeSiteContent({ db }: Desk, content: Partial<SiteContent>): Promise<void> {
  return writeSetting(db, KEY, JSON.stringify(content));
}

export async function siteName(desk: Desk): Promise<string> {
  return (await readSiteContent(desk)).name;
}
