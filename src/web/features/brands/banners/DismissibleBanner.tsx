import type { ComponentProps, ReactNode } from 'react';
import { api } from '#web/lib/api.ts';
import { apiQuery, optimistically, useApi } from '#web/lib/queries.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { toastError } from '#web/ui/toast.ts';
import { useBrand } from '../brand/api.ts';

const DISMISSED = 'GET /brands/:brandId/banners/:bannerKey/dismissed';

/** Shows until this member dismisses it in this brand, on any device. If that cannot be checked, it shows. */
export function DismissibleBanner({
  bannerKey,
  ...banner
}: ComponentProps<typeof Banner> & { bannerKey: string }): ReactNode {
  const params = { brandId: useBrand().id, bannerKey };
  const { data, isPending } = useApi(DISMISSED, { params });
  const dismiss = (): void => {
    optimistically(
      apiQuery(DISMISSED, { params }),
      () => ({ isDismissed: true }),
      () => api('POST /brands/:brandId/banners/:bannerKey/dismiss', { params }),
    ).catch((error: unknown) =>
      toastError(error, ['Failed to dismiss banner', 'Network error dismissing banner']),
    );
  };
  return isPending || data?.isDismissed ? null : <Banner {...banner} onDismiss={dismiss} />;
}
