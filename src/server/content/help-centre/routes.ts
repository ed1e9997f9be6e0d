import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { changeBrand } from '#server/brands/brand/change-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { browserLanguage } from '#server/platform/languages/browser.ts';
import { publishedTitles, requireAnswer, requirePublished } from './queries.ts';
import { isRepeat } from './repeats.ts';
import { searchAnswers } from './search.ts';
import { saveSynonyms, synonymsOf } from './synonyms.ts';
import { countMiss, countVote, helpInsights } from './tallies.ts';

export function helpCentreRoutes(route: Router): void {
  route('GET /brands/:brandId/articles', async ({ desk, params, query, request }) => {
    const brand = await requireBrand(desk, params.brandId);
    return {
      articles: await publishedTitles(desk, brand, query.language ?? browserLanguage(request), query),
    };
  });

  route('GET /brands/:brandId/articles/:articleId', async ({ desk, params, query, request }) => {
    const brand = await requireBrand(desk, params.brandId);
    const language = query.language ?? browserLanguage(request);
    return { article: await requirePublished(desk, brand, params.articleId, language) };
  });

  route('GET /brands/:brandId/answers', async ({ desk, params, query, request }) => {
    const brand = await requireBrand(desk, params.brandId);
    const language = query.language ?? browserLanguage(request);
    return { answers: await searchAnswers(desk, brand, query.search, language, query.loosely) };
  });

  route('POST /brands/:brandId/answers/misses', async ({ desk, params, body, request }) => {
    const brand = await requireBrand(desk, params.brandId);
    const found = await searchAnswers(desk, brand, body.search, body.language ?? browserLanguage(request));
    if (found.length === 0 && !isRepeat(desk, request, [brand.id, body.search.toLowerCase()]))
      await countMiss(desk, brand.id, body.search);
    return { success: true, message: 'Counted' };
  });

  route('POST /brands/:brandId/answers/votes', async ({ desk, params, body, request }) => {
    const brand = await requireBrand(desk, params.brandId);
    await requireAnswer(desk, brand, body);
    if (!isRepeat(desk, request, [brand.id, body.kind, body.id])) await countVote(desk, brand.id, body);
    return { success: true, message: 'Counted' };
  });

  route('GET /brands/:brandId/answers/synonyms', async ({ desk, caller }) => ({
    synonyms: await synonymsOf(desk, caller.brand.id),
  }));

  route('PUT /brands/:brandId/answers/synonyms', async ({ desk, caller, body }) => {
    await changeBrand(desk, caller, 'faqs', (tx) => saveSynonyms(tx, caller.brand.id, body));
    return { success: true, message: 'Synonyms saved', synonyms: body.synonyms };
  });

  route('GET /brands/:brandId/answers/insights', ({ desk, caller, query }) =>
    helpInsights(desk, caller.brand.id, query.days),
  );
}
