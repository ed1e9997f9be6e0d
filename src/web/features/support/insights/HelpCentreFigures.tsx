import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatCount } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { SynonymsButton } from '#web/features/content/help-centre/SynonymsButton.tsx';
import { useApi } from '#web/lib/queries.ts';
import { Card } from '#web/ui/Card.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { FigureTable } from './FigureTable.tsx';

const MISSED = 'Searches that found nothing';
const VOTES = 'How helpful your answers were';

const named = (text: string): ReactNode => <bdi className="wrap-anywhere whitespace-normal">{text}</bdi>;

export function HelpCentreFigures({ days }: { days: number }): ReactNode {
  const query = useApi(
    'GET /brands/:brandId/answers/insights',
    { params: { brandId: useBrand().id }, query: { days } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Loaded query={query} failure="Failed to load the figures of the portal's search">
      {({ missed, answers }) => (
        <div className="grid gap-5 lg:grid-cols-2">
          <Card
            title={MISSED}
            description="Each wants an answer or a synonym. Who asked is not recorded."
            action={<SynonymsButton />}
          >
            {missed.length === 0 ? (
              <p className="text-muted">None in this period.</p>
            ) : (
              <FigureTable
                label={`${MISSED}, as a table`}
                className="max-h-80"
                headings={['Search', 'Times']}
                rows={missed.map(({ search, times }) => ({
                  key: search,
                  name: named(search),
                  figures: [formatCount(times)],
                }))}
              />
            )}
          </Card>
          <Card title={VOTES} description="What readers said, with the answers to improve first.">
            {answers.length === 0 ? (
              <p className="text-muted">Nobody said in this period.</p>
            ) : (
              <FigureTable
                label={`${VOTES}, as a table`}
                className="max-h-80"
                headings={['Answer', 'Helped', 'Did not']}
                rows={answers.map(({ kind, id, title, helpful, unhelpful }) => ({
                  key: kind + id,
                  name: named(title),
                  figures: [formatCount(helpful), formatCount(unhelpful)],
                }))}
              />
            )}
          </Card>
        </div>
      )}
    </Loaded>
  );
}
