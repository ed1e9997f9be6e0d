import type { FastifyRequest } from 'fastify';
import type { Locale } from '#contracts/platform/languages.ts';
import { say } from '../languages/say.ts';

/** What a page says of itself before any script has run. */
export interface PageHead {
  language: Locale;
  /** Whether it is a customer's page, which needs that language's messages. */
  isTranslated?: boolean;
  title: string;
  description: string;
  theme?: string;
  /** The desk's own name and logo. */
  site?: { name: string; logo: string | null };
  /** Open Graph's properties, from which a link unfurls. */
  unfurl?: Record<string, string | undefined>;
}

export type DescribePage = (request: FastifyRequest) => Promise<PageHead | undefined>;

const escaped = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** `links` are added to the head as they are. */
export function withHead(
  page: string,
  { language, title, description, theme, site, unfurl = {} }: PageHead,
  links: string,
): string {
  const properties = Object.entries(unfurl).map(([name, content]) =>
    content ? `<meta property="og:${name}" content="${escaped(content)}">` : '',
  );
  const data = Object.entries({ 'store-theme': theme, site: site?.name, logo: site?.logo }).map(
    ([name, value]) => (value ? ` data-${name}="${escaped(value)}"` : ''),
  );
  // Functions, because a replacement text would give a meaning to the `$` of a brand's name.
  return page
    .replace('lang="en"', () => `lang="${language}"${data.join('')}`)
    .replace(/<link rel="icon"[^>]*>/, (standard) =>
      site?.logo ? `<link rel="icon" href="${escaped(site.logo)}">` : standard,
    )
    .replace(/(?<=<noscript>)[^<]*/, () => say(language, 'page.noScript'))
    .replace('</head>', () => `${properties.join('')}${links}</head>`)
    .replace(/(?<=name="description" content=")[^"]*/, () => escaped(description))
    .replace(/(?<=<title>)[^<]*/, () => escaped(title));
}
