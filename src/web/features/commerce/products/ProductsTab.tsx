import { keepPreviousData } from '@tanstack/react-query';
import { Package, Pencil, SearchX, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Product } from '#contracts/commerce/products/routes.ts';
import { PRODUCT_LIMITS } from '#contracts/commerce/products/rules.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { formatCount } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { Checkbox, SearchInput } from '#web/ui/Field.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { ProductDialog } from './ProductDialog.tsx';
import { GroupDialog, MergeDialog } from './SelectionDialogs.tsx';

function Facts({
  product: { name, group, notice, sales, revenue_l, last_sold_at },
}: {
  product: Product;
}): ReactNode {
  return (
    <div className="min-w-0 flex-1">
      <div className="flex flex-wrap items-center gap-x-2">
        <bdi className="font-medium wrap-anywhere">{name}</bdi>
        {notice && (
          <Badge tone="warning" icon={TriangleAlert}>
            Known issue
          </Badge>
        )}
      </div>
      <p className="text-xs wrap-anywhere text-muted">
        {group && (
          <>
            <bdi>{group}</bdi> ·{' '}
          </>
        )}
        {formatCount(sales)} sold
        {revenue_l !== null && ` for ${lindens(revenue_l)}`}
        {last_sold_at && (
          <>
            {' '}
            · last on <Time value={last_sold_at} as="date" />
          </>
        )}
      </p>
    </div>
  );
}

export function ProductsTab(): ReactNode {
  const { id: brandId, can } = useBrand();
  const [typed, setTyped] = useState('');
  const [page, setPage] = useState(1);
  const [chosen, setChosen] = useState<Product[]>([]);
  const [open, setOpen] = useState<Product | 'group' | 'merge'>();
  const search = useDebounced(typed.trim());
  const query = useApi(
    'GET /brands/:brandId/products',
    { params: { brandId }, query: { search, page } },
    { placeholderData: keepPreviousData },
  );

  const isChosen = (product: Product): boolean => chosen.some(({ id }) => id === product.id);
  const toggle = (product: Product): void =>
    setChosen(isChosen(product) ? chosen.filter(({ id }) => id !== product.id) : [...chosen, product]);
  const onClose = (): void => setOpen(undefined);
  const selection = { chosen, onClose, onDone: (): void => (setChosen([]), onClose()) };

  return (
    <Loaded query={query} failure="Failed to load the products.">
      {({ products, total }) =>
        total === 0 && !typed && !query.isPlaceholderData && !search ? (
          <EmptyState icon={Package} title="No products yet">
            They appear by themselves once sales reach the desk.
          </EmptyState>
        ) : (
          <>
            <div className="flex flex-wrap items-center gap-2">
              <SearchInput
                label="Search products"
                className="flex-1 basis-56"
                value={typed}
                onChange={(text) => (setTyped(text), setPage(1))}
              />
              {chosen.length > 0 && (
                <>
                  <Button variant="ghost" onClick={() => setChosen([])}>
                    Clear {chosen.length} selected
                  </Button>
                  <Button onClick={() => setOpen('group')}>Group</Button>
                  <Button disabled={chosen.length < 2} onClick={() => setOpen('merge')}>
                    Merge
                  </Button>
                </>
              )}
            </div>
            {products.length === 0 ? (
              <EmptyState icon={SearchX} title="No product matches" />
            ) : (
              <ul aria-label="Products" className={`${CARD} divide-y`}>
                {products.map((product) => (
                  <li key={product.id} className="flex items-center gap-3 px-3 py-2">
                    {can.editContent && (
                      <Checkbox
                        aria-label={`Select ${product.name}`}
                        checked={isChosen(product)}
                        onChange={() => toggle(product)}
                      />
                    )}
                    <Facts product={product} />
                    {can.editContent && (
                      <IconButton
                        icon={Pencil}
                        label={`Edit ${product.name}`}
                        onClick={() => setOpen(product)}
                      />
                    )}
                  </li>
                ))}
              </ul>
            )}
            {(page > 1 || total > PRODUCT_LIMITS.perPage) && (
              <Pagination page={page} pages={Math.ceil(total / PRODUCT_LIMITS.perPage)} onChange={setPage} />
            )}
            {open === 'group' && <GroupDialog {...selection} />}
            {open === 'merge' && <MergeDialog {...selection} />}
            {typeof open === 'object' && <ProductDialog product={open} onClose={onClose} />}
          </>
        )
      }
    </Loaded>
  );
}
