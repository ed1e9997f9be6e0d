import type { FastifyRequest } from 'fastify';
import { firstSpoken, type Locale } from '#contracts/platform/languages.ts';

const MAX_RANGES = 20;

/** The language that a request's `Accept-Language` likes best, of those that we speak. */
export function browserLanguage({ headers }: Pick<FastifyRequest, 'headers'>): Locale | undefined {
  const ranges = (headers['accept-language'] ?? '').split(',', MAX_RANGES).map((range) => {
    const [tag = '', quality = '1'] = range.split(/; *q=/i);
    return { tag, quality: Number(quality) };
  });
  const wanted = ranges.filter(({ quality }) => quality > 0).sort((a, b) => b.quality - a.quality);
  return firstSpoken(wanted.map(({ tag }) => tag));
}
