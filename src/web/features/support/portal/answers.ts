import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import type { Answer } from '#contracts/content/help-centre/routes.ts';
import { useApi } from '#web/lib/queries.ts';
import { useLanguage } from './language.ts';

export function useArticles(
  brandId: number,
  about: { topic_id?: number; product_id?: number } = {},
): Answer[] {
  const query = { language: useLanguage(), ...about };
  return (
    useApi('GET /brands/:brandId/articles', { params: { brandId }, query, token: null }).data?.articles ?? []
  );
}

export function useAnswers(
  brandId: number,
  search: string,
  loosely?: true,
): UseQueryResult<{ answers: Answer[] }> {
  const query = { language: useLanguage(), search, loosely };
  return useApi(
    'GET /brands/:brandId/answers',
    { params: { brandId }, query, token: null },
    { enabled: search !== '', placeholderData: keepPreviousData },
  );
}
