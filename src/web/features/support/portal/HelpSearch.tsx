import { Search, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { HELP_LIMITS } from '#contracts/content/help-centre/rules.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { t } from '#web/lib/messages.ts';
import { IconButton } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { AnswerList } from './AnswerList.tsx';
import { useArticles } from './answers.ts';
import { useFaqs } from './api.ts';
import { useHelpSearch } from './use-help-search.ts';

interface Props {
  brandId: number;
  search: string;
  onSearch: (search: string) => void;
}

/** The box under "How can we help?", and what it finds. A brand with nothing to find has none. */
export function HelpSearch({ brandId, search, onSearch }: Props): ReactNode {
  const faqs = useFaqs(brandId).data?.faqs ?? [];
  const articles = useArticles(brandId);
  const { found, isSettled, error } = useHelpSearch(brandId, search.trim());
  if (faqs.length + articles.length === 0) return null;
  const noneFound = error
    ? errorMessage(error, [t('portal.faqsFailed'), t('portal.faqsOffline')])
    : t('portal.noAnswer');
  return (
    <div role="search" className="flex flex-col gap-3">
      <div className="relative flex items-center">
        <Search className="pointer-events-none absolute start-4 size-5 text-accent" />
        <input
          role="searchbox"
          dir="auto"
          enterKeyHint="search"
          aria-label={t('portal.search')}
          placeholder={t('portal.search')}
          value={search}
          maxLength={HELP_LIMITS.search}
          onChange={({ target }) => onSearch(target.value)}
          className="h-12 w-full rounded-lg border border-line-strong bg-raised px-12 text-base placeholder:text-muted focus-visible:-outline-offset-1"
        />
        {search && (
          <IconButton
            icon={X}
            label={t('ui.clearSearch')}
            className="absolute end-2"
            onClick={() => onSearch('')}
          />
        )}
      </div>
      {search.trim() && (found.length > 0 || isSettled || error) && (
        <section aria-label={t('portal.faqs')} className={`${CARD} px-4 py-1 sm:px-5`}>
          <p role="status" className={found.length > 0 ? 'pt-3 text-xs text-muted' : 'py-3 text-muted'}>
            {found.length > 0 ? t('portal.found', { count: found.length }) : noneFound}
          </p>
          <AnswerList answers={found} />
        </section>
      )}
    </div>
  );
}
