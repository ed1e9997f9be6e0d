import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { articlePath } from '#contracts/content/help-centre/rules.ts';
import type { Article, Category } from '#contracts/content/knowledge-base/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { RichText } from '#web/ui/RichText.tsx';
import { Time } from '#web/ui/Time.tsx';
import { ActiveToggle, Entry } from '../ordering/Entry.tsx';
import { SortableList } from '../ordering/SortableList.tsx';
import { deleteArticle, reorderArticles, setArticleActive, type Listing } from './api.ts';
import { ArticleVersions } from './ArticleVersions.tsx';
import { Tags } from './Tags.tsx';

function ArticleBody({ article }: { article: Article }): ReactNode {
  return (
    <>
      <RichText html={article.content} />
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Tags tags={article.tags} />
        <p className="text-xs text-muted">
          Created <Time value={article.created_at} as="date" /> · Updated{' '}
          <Time value={article.updated_at} as="date" />
        </p>
      </div>
    </>
  );
}

function PublicMark({ article, isShown }: { article: Article; isShown: boolean }): ReactNode {
  const path = articlePath(useBrand().id, article.id);
  if (!isShown) return 'Public, but hidden while it, its category or the knowledge base is off';
  return (
    <a
      href={path}
      target="_blank"
      rel="noreferrer"
      className="inline-flex min-h-6 items-center gap-1 text-accent hover:underline"
    >
      <Globe className="size-3.5" />
      Public: see it on the portal
    </a>
  );
}

interface Props {
  listing: Listing;
  articles: Article[];
  categories: Category[];
  onEdit: (article: Article) => void;
}

export function ArticleGroups({ listing, articles, categories, onEdit }: Props): ReactNode {
  const { knowledge_base_enabled } = useBrand();
  const isShown = (article: Article): boolean =>
    knowledge_base_enabled &&
    article.is_active &&
    categories.some(({ name, is_active }) => is_active && name === article.category);
  return [...new Set(articles.map(({ category }) => category))].map((name) => (
    <section key={name} className="flex flex-col gap-2">
      <h2 className="flex min-h-6 items-center gap-2 font-semibold wrap-anywhere">
        <bdi>{name}</bdi>
        {categories.some((category) => category.name === name && !category.is_active) && (
          <Badge>Inactive</Badge>
        )}
      </h2>
      <SortableList
        label={name}
        items={articles.filter(({ category }) => category === name)}
        nameOf={({ title }) => title}
        onReorder={(moved) => reorderArticles(listing, name, moved)}
      >
        {(article, handle) => (
          <Entry
            handle={handle}
            title={article.title}
            detail={article.is_public && <PublicMark article={article} isShown={isShown(article)} />}
            dimmed={!article.is_active}
            controls={
              <>
                <ActiveToggle
                  name={article.title}
                  active={article.is_active}
                  onChange={(active) => setArticleActive(listing, article, active)}
                />
                <ArticleVersions brandId={listing.params.brandId} article={article} />
              </>
            }
            body={{ name: 'Content', content: <ArticleBody article={article} /> }}
            onEdit={() => onEdit(article)}
            onDelete={() => void deleteArticle(listing.params.brandId, article)}
          />
        )}
      </SortableList>
    </section>
  ));
}
