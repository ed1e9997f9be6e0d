import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { api, type Output } from '#web/lib/api.ts';
import { refresh, useApi } from '#web/lib/queries.ts';
import { toastError } from '#web/ui/toast.ts';

/** The current brand's notifications, or without one, the system's. */
const scopeOf = (brandId?: number): { brand_id?: number; system_only?: boolean } =>
  brandId ? { brand_id: brandId } : { system_only: true };

export function useNotifications(
  brandId: number | undefined,
  page: { limit: number; offset?: number; unreadOnly?: boolean },
): UseQueryResult<Output<'GET /notifications'>> {
  return useApi(
    'GET /notifications',
    { query: { ...scopeOf(brandId), ...page } },
    { placeholderData: keepPreviousData },
  );
}

async function settle(change: Promise<unknown>): Promise<void> {
  await change.catch((error: unknown) => toastError(error, 'Failed to update notifications.'));
  await refresh('notifications');
}

export const markRead = (ids: number[]): Promise<void> =>
  settle(api('POST /notifications/mark-read', { body: { ids } }));

export const markAllRead = (brandId?: number): Promise<void> =>
  settle(api('POST /notifications/mark-all-read', { body: scopeOf(brandId) }));

export const dismiss = (ids: number[]): Promise<void> =>
  settle(api('POST /notifications/dismiss', { body: { ids } }));
