import { keepPreviousData } from '@tanstack/react-query';
import { useSearch } from '@tanstack/react-router';
import { Store } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useApi } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { CARD } from '#web/ui/Card.tsx';
import { SearchInput } from '#web/ui/Field.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';
import { BrandRow } from './BrandRow.tsx';
import { Merchant } from './Merchant.tsx';
import { usePage } from './use-page.ts';

function AllBrands(): ReactNode {
  const paging = usePage();
  const [search, setSearch] = useState('');
  const query = useApi(
    'GET /operator/brands',
    { query: { search: useDebounced(search, 250), page: paging.page } },
    { placeholderData: keepPreviousData },
  );
  const find = (text: string): void => {
    setSearch(text);
    if (paging.page > 1) paging.onChange(1);
  };
  return (
    <>
      <SearchInput label="Search by brand, owner or number" value={search} onChange={find} />
      <Loaded query={query} failure="Failed to load the brands">
        {({ brands, pages }) =>
          brands.length === 0 ? (
            <EmptyState icon={Store} title="No brands found">
              {search ? 'Try another name.' : 'They appear here as merchants create them.'}
            </EmptyState>
          ) : (
            <>
              <ul className={`${CARD} divide-y`}>
                {brands.map((brand) => (
                  <BrandRow key={brand.id} brand={brand} />
                ))}
              </ul>
              {pages > 1 && <Pagination {...paging} pages={pages} />}
            </>
          )
        }
      </Loaded>
    </>
  );
}

export function BrandsTab(): ReactNode {
  const merchantId = Number(useSearch({ strict: false }).merchant);
  return merchantId > 0 ? <Merchant key={merchantId} merchantId={merchantId} /> : <AllBrands />;
}
