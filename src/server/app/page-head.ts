import type { FastifyRequest } from 'fastify';
import { isDatabaseOutage } from '#server/platform/database/outage.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { PageHead } from '#server/platform/http/page-head.ts';
import { siteName } from '#server/platform/site/content.ts';
import { siteLogoUrl } from '#server/platform/site/logo.ts';
import { portalHead } from '#server/support/portal/portal-head.ts';

/** A page is served even while the database is away, and then says that itself. */
async function siteOf(desk: Desk): Promise<PageHead['site']> {
  try {
    return { name: await siteName(desk), logo: await siteLogoUrl(desk) };
  } catch (error) {
    if (isDatabaseOutage(error)) return undefined;
    throw error;
  }
}

export async function pageHead(desk: Desk, request: FastifyRequest): Promise<PageHead> {
  const [site, ofPortal] = await Promise.all([siteOf(desk), portalHead(desk, request)]);
  if (ofPortal) return { ...ofPortal, site, isTranslated: true };
  return {
    language: 'en',
    title: site?.name ?? 'Help desk',
    description: 'A help desk for Second Life merchants.',
    site,
  };
}
