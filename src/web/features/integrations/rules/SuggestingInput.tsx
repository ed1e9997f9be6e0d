import { useId, type ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useTags } from '#web/features/support/tags/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Input } from '#web/ui/Field.tsx';

interface Props {
  /** A tag or a product is offered from the brand's own. */
  kind: string;
  value: string;
  onChange: (value: string) => void;
}

export function SuggestingInput({ kind, value, onChange }: Props): ReactNode {
  const [list, brandId] = [useId(), useBrand().id];
  const tags = useTags(brandId);
  const query = { search: useDebounced(value, 250) };
  const { data } = useApi(
    'GET /brands/:brandId/products',
    { params: { brandId }, query },
    { enabled: kind === 'product' },
  );
  const offered = kind === 'tag' ? tags : kind === 'product' ? data?.products.map(({ name }) => name) : [];
  return (
    <>
      <Input
        aria-label="Value"
        required
        autoComplete="off"
        list={list}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        className="max-w-48"
      />
      <datalist id={list}>
        {offered?.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
    </>
  );
}
