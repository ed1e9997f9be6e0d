import type { FastifyRequest } from 'fastify';
import { articlePath } from '#contracts/content/help-centre/rules.ts';
import { id } from '#contracts/platform/fields.ts';
import type { Locale } from '#contracts/platform/languages.ts';
import { isCustomerPath } from '#contracts/platform/pages.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { brandIdAt, lookOf } from '#server/brands/look/queries.ts';
import { publishedArticle } from '#server/content/help-centre/queries.ts';
import { isDatabaseOutage } from '#server/platform/database/outage.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { publicFileUrl } from '#server/platform/files/links.ts';
import type { PageHead } from '#server/platform/http/page-head.ts';
import { browserLanguage } from '#server/platform/languages/browser.ts';
import { say } from '#server/platform/languages/say.ts';
import { Refusal } from '#server/platform/refusal.ts';

async function brandIdIn(desk: Desk, address: string): Promise<number | undefined> {
  const slug = /^\/s\/([^/?]+)/.exec(address)?.[1];
  if (slug) return brandIdAt(desk, slug);
  return id.safeParse(/(?:^\/brands\/|[?&]brandId=)(\d+)/.exec(address)?.[1]).data;
}

async function headOfStore(desk: Desk, address: string, language: Locale): Promise<Partial<PageHead>> {
  const brandId = await brandIdIn(desk, address);
  if (brandId === undefined) return {};
  const brand = await requireBrand(desk, brandId);
  const { slug, theme, banner_key } = await lookOf(desk, brandId);
  const { publicUrl } = desk.config;
  const support = say(language, 'portal.support');
  const [title, description] = [`${support} · ${brand.name}`, brand.description || support];
  const picture = brand.logo_key ?? banner_key;
  const unfurl = {
    type: 'website',
    site_name: support,
    title: brand.name,
    description,
    url: `${publicUrl}${slug ? `/s/${slug}` : `/brands/${brandId}`}`,
    image: picture ? `${publicUrl}${publicFileUrl(picture)}` : undefined,
  };
  const articleId = id.safeParse(/^\/brands\/\d+\/articles\/(\d+)/.exec(address)?.[1]).data;
  if (articleId === undefined) return { title, description, theme, unfurl };
  const article = await publishedArticle(desk, brand, articleId, language);
  const ofArticle = article && {
    title: article.title,
    site_name: brand.name,
    url: publicUrl + articlePath(brandId, articleId),
  };
  return { title, description, theme, unfurl: { ...unfurl, ...ofArticle } };
}

/** A store's name, logo and theme, and the browser's language. The page itself says why a store cannot be shown. */
export async function portalHead(desk: Desk, request: FastifyRequest): Promise<PageHead | undefined> {
  if (!isCustomerPath(request.originalUrl)) return undefined;
  const language = browserLanguage(request) ?? 'en';
  const ofStore = await headOfStore(desk, request.originalUrl, language).catch((error: unknown) => {
    if (error instanceof Refusal || isDatabaseOutage(error)) return {};
    throw error;
  });
  const support = say(language, 'portal.support');
  return { language, title: support, description: support, ...ofStore };
}
