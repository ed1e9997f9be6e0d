import { keepPreviousData } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { ArrowLeft, BookOpen, CornerDownLeft, Link } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { articlePath } from '#contracts/content/help-centre/rules.ts';
import type { Article } from '#contracts/content/knowledge-base/routes.ts';
import type { Language } from '#contracts/platform/languages.ts';
import { shorten } from '#contracts/platform/text.ts';
import { inLanguage } from '#contracts/platform/versions.ts';
import { useApi } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Button } from '#web/ui/Button.tsx';
import { CopyButton } from '#web/ui/CopyButton.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { SearchInput } from '#web/ui/Field.tsx';
import { RichText } from '#web/ui/RichText.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';
import { Tags } from './Tags.tsx';

const SNIPPET_LENGTH = 100;

interface Props {
  brandId: number;
  /** An article opens in its version for this language. */
  language: Language | null;
  open: boolean;
  onOpenChange: (open: boolean) => void;
  /** Gets the article as plain text. Without it, as on a closed ticket, articles can only be read and copied. */
  onInsert?: (text: string) => void;
}

interface Filters {
  q: string;
  category?: string;
}

function CategoryChips({
  brandId,
  chosen,
  onChoose,
}: {
  brandId: number;
  chosen?: string;
  onChoose: (name?: string) => void;
}): ReactNode {
  const { data } = useApi('GET /brands/:brandId/knowledge-base/categories', { params: { brandId } });
  return (
    <div role="group" aria-label="Categories" className="flex flex-wrap gap-1.5">
      {data?.categories
        .filter(({ count }) => count > 0)
        .map(({ name, count }) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === chosen}
            onClick={() => onChoose(name === chosen ? undefined : name)}
            className={clsx(
              'flex h-7 max-w-full items-center gap-1.5 rounded-full border px-2.5 text-xs font-medium',
              name === chosen ? 'border-accent bg-accent-soft text-accent' : 'text-muted hover:text-ink',
            )}
          >
            <bdi className="truncate">{name}</bdi> <span className="tabular-nums">{count}</span>
          </button>
        ))}
    </div>
  );
}

function Results({
  brandId,
  filters,
  onOpen,
}: {
  brandId: number;
  filters: Filters;
  onOpen: (article: Article) => void;
}): ReactNode {
  const params = { brandId };
  const query = { ...filters, q: useDebounced(filters.q.trim(), 300), limit: 10 };
  const searching = Boolean(query.q || query.category);
  const recent = useApi('GET /brands/:brandId/knowledge-base/recent', { params });
  const found = useApi(
    'GET /brands/:brandId/knowledge-base/search',
    { params, query },
    { enabled: searching, placeholderData: keepPreviousData },
  );
  return (
    <Loaded query={searching ? found : recent} failure="Failed to load knowledge base data">
      {({ articles }) =>
        articles.length === 0 ? (
          <EmptyState icon={BookOpen} title="No articles found">
            {searching
              ? 'Try adjusting your search or filters'
              : 'Owners and managers can write them under Knowledge base.'}
          </EmptyState>
        ) : (
          <div>
            <h3 className="mt-2 mb-1 text-xs font-medium text-muted">
              {searching ? 'Search Results' : 'Recent Articles'}
            </h3>
            <ul className="-mx-2">
              {articles.map((article) => (
                <li key={article.id}>
                  <button
                    type="button"
                    onClick={() => onOpen(article)}
                    className="w-full rounded-md px-2 py-2.5 text-start wrap-anywhere hover:bg-hover"
                  >
                    <bdi className="block font-medium">{article.title}</bdi>
                    <bdi className="mt-0.5 block text-xs leading-5 text-muted">
                      {shorten(article.content_text.replace(/\s+/g, ' '), SNIPPET_LENGTH)}
                    </bdi>
                  </button>
                </li>
              ))}
            </ul>
          </div>
        )
      }
    </Loaded>
  );
}

function Reader({
  article,
  link,
  onBack,
  onInsert,
}: {
  article: Article;
  link: string;
  onBack: () => void;
  onInsert?: (text: string) => void;
}): ReactNode {
  return (
    <>
      <Button size="sm" variant="ghost" icon={ArrowLeft} className="-ms-2.5 self-start" onClick={onBack}>
        All articles
      </Button>
      <article
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A long article must scroll by keyboard.
        tabIndex={0}
        aria-label={article.title}
        className="my-3 flex min-h-0 flex-1 flex-col gap-3 overflow-y-auto"
      >
        <div>
          <p className="text-xs text-muted">{article.category}</p>
          <h3 dir="auto" className="text-base font-semibold wrap-anywhere">
            {article.title}
          </h3>
        </div>
        <Tags tags={article.tags} />
        <RichText html={article.content} />
      </article>
      <div className="border-t pt-3">
        <Actions>
          <CopyButton text={article.content_text} copiedLabel="Copied!" />
          {onInsert && article.is_public && (
            <Button size="sm" icon={Link} onClick={() => onInsert(link)}>
              Insert link
            </Button>
          )}
          {onInsert && (
            <Button
              autoFocus
              size="sm"
              variant="primary"
              icon={CornerDownLeft}
              onClick={() => onInsert(article.content_text)}
            >
              Insert into reply
            </Button>
          )}
        </Actions>
      </div>
    </>
  );
}

export function KnowledgeBasePanel({ brandId, language, open, onOpenChange, onInsert }: Props): ReactNode {
  const [filters, setFilters] = useState<Filters>({ q: '' });
  const [article, setArticle] = useState<Article>();
  const close = (): void => {
    setArticle(undefined);
    onOpenChange(false);
  };
  const insert = (text: string): void => {
    onInsert?.(text);
    close();
  };
  return (
    <Dialog open={open} onOpenChange={close} title="Knowledge Base" shape="right">
      {article ? (
        <Reader
          article={article}
          link={location.origin + articlePath(brandId, article.id)}
          onBack={() => setArticle(undefined)}
          onInsert={onInsert && insert}
        />
      ) : (
        <div className="flex flex-1 flex-col gap-3">
          <SearchInput
            label="Search articles"
            value={filters.q}
            onChange={(q) => setFilters({ ...filters, q })}
          />
          <CategoryChips
            brandId={brandId}
            chosen={filters.category}
            onChoose={(category) => setFilters({ ...filters, category })}
          />
          <Results
            brandId={brandId}
            filters={filters}
            onOpen={(opened) => setArticle(inLanguage(opened, language))}
          />
        </div>
      )}
    </Dialog>
  );
}
