import { useState, type ReactNode } from 'react';
import { plural } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { act } from '#web/ui/act.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { SearchInput } from '#web/ui/Field.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';

const erase = (brandId: number, buyerId: number, name: string): Promise<void> =>
  act({
    question: {
      title: `Erase ${name}'s data?`,
      message:
        'Their purchases stay in your totals, without a name, and can no longer be redelivered or refunded. Any tickets of theirs are deleted for good. This cannot be undone.',
      action: 'Erase for good',
      danger: true,
      wary: true,
    },
    call: () => api('DELETE /brands/:brandId/buyers/:buyerId', { params: { brandId, buyerId } }),
    refreshes: ['sales', 'ticket'],
    failure: "Failed to erase the buyer's data",
  });

function Found({ search }: { search: string }): ReactNode {
  const brandId = useBrand().id;
  const query = useApi('GET /brands/:brandId/buyers', { params: { brandId }, query: { search } });
  return (
    <Loaded query={query} failure="Failed to search the buyers" skeleton={<Skeleton rows={1} />}>
      {({ buyers, has_more }) => (
        <>
          {buyers.map(({ id, name, uuid, purchases }) => (
            <div key={id} className="flex flex-wrap items-center gap-2 border-t pt-4">
              <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
                <h3 className="font-medium">{name}</h3>
                <p className="text-xs text-muted">
                  {plural(purchases, 'purchase')} · {uuid ?? 'Known by name alone'}
                </p>
              </div>
              <Button size="sm" aria-label={`Erase ${name}`} onClick={() => erase(brandId, id, name)}>
                Erase
              </Button>
            </div>
          ))}
          <p role="status" className="text-muted empty:hidden">
            {buyers.length === 0 && 'No buyer matches.'}
            {has_more && 'There are more. Type more of the name.'}
          </p>
        </>
      )}
    </Loaded>
  );
}

export function EraseBuyerCard(): ReactNode {
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim(), 250);
  return (
    <Card
      title="Erase a buyer"
      description="For someone who asks you to delete their data, whether or not they have a ticket."
    >
      <SearchInput label="Buyer's name or UUID" value={typed} onChange={setTyped} />
      {search && <Found search={search} />}
    </Card>
  );
}
