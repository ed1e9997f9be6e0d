import type { ReactNode } from 'react';
import { api } from '#web/lib/api.ts';
import { apiQuery, optimistically } from '#web/lib/queries.ts';
import { CARD } from '#web/ui/Card.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { toastError } from '#web/ui/toast.ts';
import { usePortalBrand, usePreferences } from './api.ts';

export function ImPreference({ brandId }: { brandId: number }): ReactNode {
  const params = { brandId };
  const preferences = usePreferences(brandId);
  if (!usePortalBrand().sends_ims) return null;
  const choose = (wanted: boolean): void => {
    const body = { ims_stopped: !wanted };
    optimistically(
      apiQuery('GET /brands/:brandId/customer-tickets/preferences', { params }),
      (before) => ({ ...before, ...body }),
      () => api('PUT /brands/:brandId/customer-tickets/preferences', { params, body }),
    ).catch((error: unknown) => toastError(error, 'Failed to save your choice'));
  };
  return (
    <div className={`${CARD} p-4 sm:px-5`}>
      <Switch
        label="Send me IMs"
        description={
          preferences?.ims_stopped
            ? 'Answers from this store wait for you here.'
            : 'Answers from this store reach you in-world.'
        }
        checked={!preferences?.ims_stopped}
        disabled={!preferences}
        onChange={choose}
      />
    </div>
  );
}
