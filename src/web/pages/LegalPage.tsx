import { useParams, useSearch } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { LEGAL_PAGES, LEGAL_TITLES } from '#contracts/platform/site/legal-pages.ts';
import { hasStatus } from '#web/lib/api-error.ts';
import { useApi } from '#web/lib/queries.ts';
import { useTitle } from '#web/lib/title.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';

/** Plain text, in which a line that starts with # is a heading. */
function Sections({ text }: { text: string }): ReactNode {
  return text.split(/^#+ +(.+)$/m).map((part, at) =>
    at % 2 ? (
      <h2 key={at} dir="auto" className="mt-3 text-base font-semibold wrap-anywhere">
        {part}
      </h2>
    ) : (
      part.trim() && <PlainText key={at} text={part.trim()} />
    ),
  );
}

export default function LegalPage(): ReactNode {
  const named = useParams({ strict: false }).page;
  const page = LEGAL_PAGES.find((each) => each === named);
  const { version } = useSearch({ strict: false });
  const query = useApi(
    'GET /legal/:page',
    { params: { page: named ?? '' }, query: { version } },
    { staleTime: 0 },
  );
  useTitle(page ? LEGAL_TITLES[page] : 'Page Not Found');
  if (!page || hasStatus(query.error, 400, 404))
    return (
      <EmptyState whole icon={SearchX} title="Page Not Found">
        This site has not published that page.
      </EmptyState>
    );
  return (
    <article className="mx-auto flex w-full max-w-2xl flex-col gap-3 pt-8">
      <h1 className="text-xl font-semibold tracking-tight">{LEGAL_TITLES[page]}</h1>
      <Loaded query={query} failure="Failed to load the page">
        {(shown) => (
          <>
            <p className="text-xs text-muted">
              Version {shown.version} · <Time value={shown.published_at} />
            </p>
            {!shown.is_current && (
              <Banner tone="warning">
                This is an earlier version.{' '}
                <a href={`/legal/${page}`} className="link">
                  Read the current one
                </a>
                .
              </Banner>
            )}
            <Sections text={shown.text} />
          </>
        )}
      </Loaded>
    </article>
  );
}
