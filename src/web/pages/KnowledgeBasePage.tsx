import { keepPreviousData } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { BookOpen, FolderCog, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Article } from '#contracts/content/knowledge-base/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { BrandPage } from '#web/features/brands/brand/BrandPage.tsx';
import { ProductField } from '#web/features/commerce/products/ProductField.tsx';
import { ARTICLES_PER_PAGE, useCategories, type Listing } from '#web/features/content/knowledge-base/api.ts';
import { ArticleDialog } from '#web/features/content/knowledge-base/ArticleDialog.tsx';
import { ArticleGroups } from '#web/features/content/knowledge-base/ArticleGroups.tsx';
import { CategoriesDialog } from '#web/features/content/knowledge-base/CategoriesDialog.tsx';
import { VisibilitySwitch } from '#web/features/content/ordering/VisibilitySwitch.tsx';
import { api } from '#web/lib/api.ts';
import { prefetchApi, useApi } from '#web/lib/queries.ts';
import type { Prefetch, Search } from '#web/lib/screens.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Button } from '#web/ui/Button.tsx';
import { SearchInput, Select } from '#web/ui/Field.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';

export const prefetch: Prefetch = ({ params }) => {
  prefetchApi('GET /brands/:brandId/knowledge-base', { params, query: { first: ARTICLES_PER_PAGE } });
  prefetchApi('GET /brands/:brandId/knowledge-base/categories/manage', { params });
};

export default function KnowledgeBasePage(): ReactNode {
  const brand = useBrand();
  const navigate = useNavigate();
  const filters = useSearch({ strict: false });
  const [typed, setTyped] = useState(filters.search ?? '');
  const [editing, setEditing] = useState<{ article?: Article }>();
  const [first, setFirst] = useState(ARTICLES_PER_PAGE);
  const [managing, setManaging] = useState(false);

  const params = { brandId: brand.id };
  const categoryQuery = useCategories(brand.id);
  const categories = categoryQuery.data?.categories ?? [];
  const category = categories.find(({ name }) => name === filters.category)?.name;
  const listing: Listing = {
    params,
    query: { search: useDebounced(typed.trim(), 300) || undefined, category, first },
  };
  const query = useApi('GET /brands/:brandId/knowledge-base', listing, { placeholderData: keepPreviousData });

  const filter = (change: Search): void =>
    void navigate({ to: '.', search: { ...filters, ...change }, replace: true });
  const search = (text: string): void => {
    setTyped(text);
    filter({ search: text || undefined });
  };
  const actions = (
    <>
      <Button icon={FolderCog} onClick={() => setManaging(true)}>
        Manage Categories
      </Button>
      <Button variant="primary" icon={Plus} disabled={!categoryQuery.data} onClick={() => setEditing({})}>
        Add Article
      </Button>
    </>
  );

  return (
    <BrandPage
      help="help-centre#publish-an-article"
      title="Knowledge Base"
      description="Internal docs for your support team."
      actions={actions}
    >
      <div className="border-y py-4">
        <VisibilitySwitch
          label="Enable Knowledge Base"
          description="Your team can search it beside every ticket. Customers see only the articles that you make public."
          enabled={brand.knowledge_base_enabled}
          save={(enabled) =>
            api('PATCH /brands/:brandId/knowledge-base/toggle', { params, body: { enabled } })
          }
          failure="Failed to toggle knowledge base visibility"
        />
      </div>
      <Loaded query={categoryQuery} failure="Failed to load categories">
        {() => (
          <>
            <div className="grid gap-2 sm:grid-cols-[1fr_14rem]">
              <SearchInput label="Search articles" value={typed} onChange={search} />
              <Select
                aria-label="Filter by category"
                value={category ?? ''}
                onChange={(event) => filter({ category: event.target.value || undefined })}
              >
                <option value="">All Categories</option>
                {categories.map(({ id, name, count }) => (
                  <option key={id} value={name}>
                    {name} ({count})
                  </option>
                ))}
              </Select>
            </div>
            <Loaded query={query} failure="Failed to load knowledge base data">
              {({ articles }) =>
                articles.length > 0 ? (
                  <ArticleGroups
                    listing={listing}
                    articles={articles}
                    categories={categories}
                    onEdit={(article) => setEditing({ article })}
                  />
                ) : (
                  <EmptyState icon={BookOpen} title="No articles found">
                    {listing.query.search || category
                      ? 'Try adjusting your search or filters'
                      : 'Create your first knowledge base article to get started'}
                  </EmptyState>
                )
              }
            </Loaded>
            {query.data?.has_more && (
              <Button
                className="self-center"
                busy={query.isPlaceholderData}
                onClick={() => setFirst(query.data.articles.length + ARTICLES_PER_PAGE)}
              >
                Show more articles
              </Button>
            )}
          </>
        )}
      </Loaded>
      {editing && (
        <ArticleDialog
          {...editing}
          categories={categories}
          ProductField={ProductField}
          onClose={() => setEditing(undefined)}
        />
      )}
      {managing && <CategoriesDialog onClose={() => setManaging(false)} />}
    </BrandPage>
  );
}
