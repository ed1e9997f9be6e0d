import { keepPreviousData } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PRODUCT_LIMITS } from '#contracts/commerce/products/rules.ts';
import type { ItemMatch } from '#contracts/commerce/redelivery/records.ts';
import { plural } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Checkbox, SearchInput } from '#web/ui/Field.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { MatchDialog } from './MatchDialog.tsx';

function describe({ item_name, chosen_name, suggestion }: ItemMatch): string {
  if (item_name) return `Gives “${item_name}”${chosen_name ? ', chosen by hand' : ''}`;
  if (chosen_name) return `No box can give “${chosen_name}” any more`;
  return suggestion ? `Perhaps “${suggestion}”` : 'No item has its name';
}

export function MatchesCard(): ReactNode {
  const [typed, setTyped] = useState('');
  const [page, setPage] = useState(1);
  const [unmatched, setUnmatched] = useState(false);
  const [editing, setEditing] = useState<ItemMatch[]>();
  const search = useDebounced(typed.trim());
  const query = useApi(
    'GET /brands/:brandId/item-matches',
    { params: { brandId: useBrand().id }, query: { search, page, unmatched } },
    { placeholderData: keepPreviousData },
  );
  const lacking = query.data?.matches.filter(({ item_name }) => !item_name) ?? [];
  return (
    <Card
      title="Products and their items"
      description="An item with a product's name is matched by itself. Match the rest here."
      action={
        lacking.length > 0 && (
          <Button onClick={() => setEditing(lacking)}>Match {plural(lacking.length, 'product')}</Button>
        )
      }
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <SearchInput
          label="Search products"
          className="flex-1 basis-56"
          value={typed}
          onChange={(text) => (setTyped(text), setPage(1))}
        />
        <Checkbox
          label={`Only those with no item${query.data ? ` (${query.data.unmatched})` : ''}`}
          checked={unmatched}
          onChange={({ target }) => (setUnmatched(target.checked), setPage(1))}
        />
      </div>
      <Loaded query={query} failure="Failed to load the products.">
        {({ matches, total }) => (
          <>
            {matches.length === 0 && (
              <p className="text-muted">
                {search || unmatched || page > 1
                  ? 'No such product.'
                  : 'Products appear once sales reach the desk.'}
              </p>
            )}
            <ul aria-label="Products" className="-my-2 divide-y empty:hidden">
              {matches.map((match) => (
                <li key={match.product.id} className="flex items-center gap-3 py-2">
                  <div className="min-w-0 flex-1 wrap-anywhere">
                    <bdi className="font-medium">{match.product.name}</bdi>
                    <p className="text-xs text-muted">{describe(match)}</p>
                  </div>
                  {!match.item_name && (
                    <Badge tone="warning" icon={TriangleAlert}>
                      No item
                    </Badge>
                  )}
                  <Button
                    size="sm"
                    variant="ghost"
                    aria-label={`Change the item of ${match.product.name}`}
                    onClick={() => setEditing([match])}
                  >
                    Change
                  </Button>
                </li>
              ))}
            </ul>
            {(page > 1 || total > PRODUCT_LIMITS.perPage) && (
              <Pagination page={page} pages={Math.ceil(total / PRODUCT_LIMITS.perPage)} onChange={setPage} />
            )}
          </>
        )}
      </Loaded>
      {editing && <MatchDialog matches={editing} onClose={() => setEditing(undefined)} />}
    </Card>
  );
}
