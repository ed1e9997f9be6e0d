import type { ReactNode } from 'react';
import { plural } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { Banner } from '#web/ui/Banner.tsx';
import type { Bulk } from './use-bulk.ts';

/** In the page, so that the reasons stay while the refused rows are dealt with. Success shows in the rows. */
export function BulkOutcome({ bulk: { outcome, forgetOutcome } }: { bulk: Bulk }): ReactNode {
  const brand = useBrand();
  const { message, refused = [], error } = outcome;
  const idsWith = (reason?: string): string =>
    refused.flatMap((row) => (row.error === reason ? `#${brand.id}-${row.id}` : [])).join(', ');
  return (
    <>
      <p role="status" className="sr-only">
        {message}
      </p>
      {error && (
        <Banner tone="danger" onDismiss={forgetOutcome}>
          {error}
        </Banner>
      )}
      {refused.length > 0 && (
        <Banner
          tone="warning"
          title={`${plural(refused.length, 'ticket')} could not be changed`}
          onDismiss={forgetOutcome}
        >
          {[...new Set(refused.map((row) => row.error))].map((reason) => (
            <p key={reason}>
              {idsWith(reason)}: {reason}
            </p>
          ))}
        </Banner>
      )}
    </>
  );
}
