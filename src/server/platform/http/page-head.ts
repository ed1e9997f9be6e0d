import type { FastifyRequest } from 'fastify';
import type { Locale } from '#contracts/platform/languages.ts';
import { say } from '../languages/say.ts';

/** What a customer's page says of itself before any script has run. */
export interface PageHead {
  language: Locale;
  title: string;
  description: string;
  theme?: string;
  /** Open Graph's properties, from which a link unfurls. */
  unfurl?: Record<string, string | undefined>;
}

export type DescribePage = (request: FastifyRequest) => Promise<PageHead | undefined>;

const escaped = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** `links` are added to the head as they are. */
export function withHead(
  page: string,
  { language, title, description, theme, unfurl = {} }: PageHead,
  links: string,
): string {
  const properties = Object.entries(unfurl).map(([name, content]) =>
    content ? `<meta property="og:${name}" content="${escaped(content)}">` : '',
  );
  // Functions, because a replacement text would give a meaning to the `$` of a brand's name.
  return page
    .replace('lang="en"', () => `lang="${language}"${theme ? ` data-store-theme="${theme}"` : ''}`)
    .replace(/(?<=<noscript>)[^<]*/, () => say(language, 'page.noScript'))
    .replace('</head>', () => `${properties.join('')}${links}</head>`)
    .replace(/(?<=name="description" content=")[^"]*/, () => escaped(description))
    .replace(/(?<=<title>)[^<]*/, () => escaped(title));
}
