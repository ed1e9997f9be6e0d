import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { useChange } from '#web/lib/queries.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { useBrand } from '../brand/api.ts';

/** The button, and under it the outcome for each notecard. */
export function RetrieveNotecards(): ReactNode {
  const params = { brandId: useBrand().id };
  const { data, error, isPending, mutate } = useChange(
    () => api('POST /brands/:brandId/inworld-notifications/retrieve-notecards', { params }),
    'templates',
  );
  return (
    <div className="flex w-full flex-col gap-3">
      <Button size="sm" icon={Download} className="self-start" busy={isPending} onClick={() => mutate()}>
        Retrieve notecards from SL
      </Button>
      {error && <Banner tone="danger">{errorMessage(error, 'Failed to retrieve notecards')}</Banner>}
      {data && (
        <Banner
          tone={data.errors.length === 0 && data.retrieved.length > 0 ? 'success' : 'warning'}
          title={data.message}
        >
          {data.retrieved.join(', ')}
          <ul>
            {data.errors.map(({ notecard_name, message }) => (
              <li key={notecard_name} className="mt-1">
                <bdi className="font-medium">{notecard_name}</bdi>: {message}
              </li>
            ))}
          </ul>
        </Banner>
      )}
    </div>
  );
}
