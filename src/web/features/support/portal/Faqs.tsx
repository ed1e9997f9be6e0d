import { useState, type ReactNode } from 'react';
import { errorMessage } from '#web/lib/api-error.ts';
import { useApi } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { SearchInput } from '#web/ui/Field.tsx';
import { ErrorState } from '#web/ui/States.tsx';
import { FaqItem } from './FaqItem.tsx';
import { searchFaqs } from './match-faqs.ts';

/** Few enough to leave the ticket form in sight. */
const TEASER = 3;

export function Faqs({ brandId }: { brandId: number }): ReactNode {
  // With no token, a manager sees what customers see.
  const { data, error, refetch } = useApi('GET /brands/:brandId/faqs', { params: { brandId }, token: null });
  const [search, setSearch] = useState('');
  const [showAll, setShowAll] = useState(false);
  if (!data)
    return (
      error && (
        <ErrorState
          message={errorMessage(error, ['Failed to load FAQs', 'Network error loading FAQs'])}
          onRetry={refetch}
        />
      )
    );
  if (data.faqs.length === 0) return null;

  const wanted = search.trim();
  const found = wanted ? searchFaqs(data.faqs, wanted) : data.faqs;
  const shown = wanted || showAll ? found : found.slice(0, TEASER);
  return (
    <Card title="Frequently Asked Questions">
      <SearchInput label="Search FAQs" value={search} onChange={setSearch} />
      <div className="-my-2 divide-y">
        {shown.map((faq) => (
          <FaqItem key={faq.id} {...faq} />
        ))}
        {found.length === 0 && (
          <p role="status" className="py-3 text-muted">
            No answer matches that. Ask us below.
          </p>
        )}
      </div>
      {shown.length < found.length && (
        <Button size="sm" className="self-start" onClick={() => setShowAll(true)}>
          View all {found.length} questions
        </Button>
      )}
    </Card>
  );
}
