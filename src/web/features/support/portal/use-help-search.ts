import { useEffect } from 'react';
import type { Answer } from '#contracts/content/help-centre/routes.ts';
import { api } from '#web/lib/api.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { asAnswer } from './AnswerList.tsx';
import { useAnswers } from './answers.ts';
import { useFaqs } from './api.ts';
import { useLanguage } from './language.ts';

/** Until then the customer may still be typing. */
const GIVEN_UP_MS = 2000;

/** What the desk finds, and after that the FAQs that hold the very text. Those are there at once, and offline too. */
export function useHelpSearch(
  brandId: number,
  typed: string,
): { found: Answer[]; isSettled: boolean; error: Error | null } {
  const language = useLanguage();
  const search = useDebounced(typed);
  const { data, error, isPlaceholderData } = useAnswers(brandId, search);
  const ranked = (search && data?.answers) || [];
  const literal = (useFaqs(brandId).data?.faqs ?? []).filter(
    ({ id, question, answer_text }) =>
      `${question}\n${answer_text}`.toLowerCase().includes(typed.toLowerCase()) &&
      !ranked.some((answer) => answer.kind === 'faq' && answer.id === id),
  );
  const found = typed ? [...ranked, ...literal.map(asAnswer)] : [];
  const isSettled = search === typed && !!data && !isPlaceholderData;

  const isMiss = typed !== '' && isSettled && found.length === 0;
  useEffect(() => {
    if (!isMiss) return undefined;
    const miss = { params: { brandId }, body: { search, language }, token: null };
    // The count is for the store. Its failure is nothing to the customer.
    const timer = setTimeout(
      () => void api('POST /brands/:brandId/answers/misses', miss).catch(() => {}),
      GIVEN_UP_MS,
    );
    return () => clearTimeout(timer);
  }, [isMiss, brandId, search, language]);
  return { found, isSettled, error };
}
