import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Field, SearchInput, Select } from '#web/ui/Field.tsx';

interface Props {
  value: number | null;
  name?: string | null;
  onChange: (productId: number | null) => void;
}

/** Picks one of the brand's products. A brand with more than a page of them gets a search too. */
export function ProductField({ value, name, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState(name);
  const { data } = useApi(
    'GET /brands/:brandId/products',
    { params: { brandId: useBrand().id }, query: { search: useDebounced(typed.trim(), 300) } },
    { placeholderData: keepPreviousData },
  );
  const products = data?.products ?? [];
  const pick = (productId: number): void => {
    setPicked(products.find(({ id }) => id === productId)?.name);
    onChange(productId || null);
  };
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <Field label="Product">
        <Select value={value ?? ''} onChange={({ target }) => pick(Number(target.value))}>
          <option value="">None</option>
          {value && !products.some(({ id }) => id === value) && (
            <option value={value}>{picked ?? `Product ${value}`}</option>
          )}
          {products.map((product) => (
            <option key={product.id} value={product.id}>
              {product.name}
            </option>
          ))}
        </Select>
      </Field>
      {(typed || (data && data.total > products.length)) && (
        <SearchInput label="Narrow the list of products" value={typed} onChange={setTyped} />
      )}
    </div>
  );
}
