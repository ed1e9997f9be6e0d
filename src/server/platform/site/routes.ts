import type { LegalPage } from '#contracts/platform/site/legal-pages.ts';
import { asObjectName } from '#contracts/platform/site/object-name.ts';
import type { Desk } from '../desk/desk.ts';
import type { Router } from '../http/router.ts';
import { notFound } from '../refusal.ts';
import { readSiteContent } from './content.ts';
import { readSiteLogo, siteLogoUrl } from './logo.ts';

export function siteRoutes(route: Router, publishedPages: (desk: Desk) => Promise<LegalPage[]>): void {
  route('GET /site', async ({ desk }) => {
    const content = await readSiteContent(desk);
    return {
      ...content,
      mode: desk.config.mode,
      billing: desk.config.billing,
      logo_url: await siteLogoUrl(desk),
      relay_name: `${asObjectName(content.name)} Relay`,
      pages: await publishedPages(desk),
    };
  });

  route('GET /site/logo', async ({ desk, reply }) => {
    const png = await readSiteLogo(desk);
    if (!png) throw notFound('This site has no logo of its own.');
    void reply.type('image/png').header('cache-control', 'public, max-age=86400');
    return png;
  });
}
