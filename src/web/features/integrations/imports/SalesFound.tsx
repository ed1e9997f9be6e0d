import type { ReactNode } from 'react';
import type { SalesPreview } from '#contracts/integrations/imports/routes.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { plural } from '#contracts/platform/text.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { DateAsRead } from './DateAsRead.tsx';
import { Problems } from './Problems.tsx';

export function SalesFound({ preview, zone }: { preview: SalesPreview; zone?: string }): ReactNode {
  const { sales, sales_found, rows_read, is_whole_file, unreadable, problems } = preview;
  return (
    <>
      <div>
        <h4 className="font-medium">
          {plural(sales_found, 'sale')} in {is_whole_file ? '' : 'the first '}
          {plural(rows_read, 'row')}
          {sales_found > sales.length && ', starting with these'}
        </h4>
        {sales.length > 0 && (
          <ul aria-label="Sales as they are read" className="mt-2 divide-y rounded-md border">
            {sales.map(({ line, product, price_l, payer, recipient, sold_at, date_as_written }) => (
              <li
                key={line}
                className="flex flex-wrap justify-between gap-x-4 gap-y-1 px-3 py-2 wrap-anywhere"
              >
                <div className="min-w-0 flex-1 basis-56">
                  <bdi className="font-medium">{product}</bdi>
                  <p className="text-xs text-muted">
                    {lindens(price_l)} · <bdi>{payer}</bdi>
                    {recipient && (
                      <>
                        , a gift to <bdi>{recipient}</bdi>
                      </>
                    )}
                  </p>
                </div>
                <DateAsRead time={sold_at} zone={zone} line={line} written={date_as_written} />
              </li>
            ))}
          </ul>
        )}
      </div>
      {unreadable > 0 && (
        <Banner tone="warning" title={`${plural(unreadable, 'row')} cannot be read, and will be skipped`}>
          <Problems problems={problems} total={unreadable} />
        </Banner>
      )}
    </>
  );
}
