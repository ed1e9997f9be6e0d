import type { ReactNode } from 'react';
import type { HistoryPreview } from '#contracts/integrations/history/routes.ts';
import { plural } from '#contracts/platform/text.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { DateAsRead } from '../imports/DateAsRead.tsx';
import { Problems } from '../imports/Problems.tsx';

const COUNTED = { tickets: 'ticket', customers: 'customer', faqs: 'FAQ', articles: 'article' };

function ArchiveFound({ store, counts }: NonNullable<HistoryPreview['archive']>): ReactNode {
  return (
    <>
      <p>
        The archive of <bdi className="font-medium">{store}</bdi> holds{' '}
        {Object.entries(COUNTED)
          .map(([table, noun]) => plural(counts[table] ?? 0, noun))
          .join(', ')}
        , with their images.
      </p>
      <Banner tone="warning" title="Its settings take the place of this brand's">
        That covers the profile, hours, portal, templates and rules, and Undo puts yours back. Members, sales,
        refunds, keys and webhooks stay behind. Invite your team first, so that their tickets stay theirs.
      </Banner>
    </>
  );
}

export function HistoryFound({ preview, zone }: { preview: HistoryPreview; zone?: string }): ReactNode {
  const { archive, samples, rows_read, is_whole_file, unreadable, problems } = preview;
  if (archive) return <ArchiveFound {...archive} />;
  return (
    <>
      <div>
        <h4 className="font-medium">
          {is_whole_file ? '' : 'Over '}
          {plural(rows_read, 'row')}
          {samples.length > 0 && ', read like this'}
        </h4>
        {samples.length > 0 && (
          <ul aria-label="Rows as they are read" className="mt-2 divide-y rounded-md border">
            {samples.map(({ line, title, text, ticket }) => (
              <li
                key={line}
                className="flex flex-wrap justify-between gap-x-4 gap-y-1 px-3 py-2 wrap-anywhere"
              >
                <div className="min-w-0 flex-1 basis-56">
                  <bdi className="font-medium">{title}</bdi>
                  {text !== title && (
                    <p dir="auto" className="text-muted">
                      {text}
                    </p>
                  )}
                  {ticket && (
                    <p className="text-xs text-muted">
                      <bdi>{ticket.customer}</bdi> · {ticket.status}
                    </p>
                  )}
                </div>
                {ticket && (
                  <DateAsRead
                    time={ticket.created_at}
                    zone={zone}
                    line={line}
                    written={ticket.date_as_written}
                  />
                )}
              </li>
            ))}
          </ul>
        )}
      </div>
      {unreadable > 0 && (
        <Banner
          tone="warning"
          title={`${plural(unreadable, 'row')} at the top cannot be read, and will come back in a file`}
        >
          <Problems problems={problems} total={unreadable} />
        </Banner>
      )}
    </>
  );
}
