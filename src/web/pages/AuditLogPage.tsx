import { useNavigate, useSearch } from '@tanstack/react-router';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { AUDIT_AREA_LABELS, AUDIT_AREAS } from '#contracts/brands/audit-log/actions.ts';
import { SettingsFrame } from '#web/features/app/settings/SettingsFrame.tsx';
import { AuditLine } from '#web/features/brands/audit-log/AuditLine.tsx';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { numberIn } from '#web/features/support/queues/list-state.ts';
import { useApi } from '#web/lib/queries.ts';
import type { Search } from '#web/lib/screens.ts';
import { CARD } from '#web/ui/Card.tsx';
import { Select } from '#web/ui/Field.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';

export default function AuditLogPage(): ReactNode {
  const navigate = useNavigate();
  const search: Search = useSearch({ strict: false });
  const area = AUDIT_AREAS.find((known) => known === search.area);
  const page = numberIn(search.page) ?? 1;
  const show = (next: Search): void => void navigate({ to: '.', search: next });
  const query = useApi(
    'GET /brands/:brandId/audit-log',
    { params: { brandId: useBrand().id }, query: { area, page } },
    { staleTime: 0 },
  );
  const filter = (
    <Select
      aria-label="Area"
      value={area ?? ''}
      onChange={(event) => show({ area: event.target.value || undefined })}
    >
      <option value="">Everything</option>
      {AUDIT_AREAS.map((value) => (
        <option key={value} value={value}>
          {AUDIT_AREA_LABELS[value]}
        </option>
      ))}
    </Select>
  );
  return (
    <SettingsFrame
      help="insights#read-the-audit-log"
      title="Audit Log"
      description="Who changed what, newest first. Entries cannot be edited."

      actions={filter}
    >
      <Loaded query={query} failure="Failed to load the audit log">
        {({ entries, pages }) => (
          <>
            {entries.length === 0 ? (
              <EmptyState icon={ScrollText} title="Nothing here yet">
                Changes to the team, the settings and the money are recorded as they happen.
              </EmptyState>
            ) : (
              <ol className={`${CARD} divide-y`}>
                {entries.map((entry) => (
                  <AuditLine key={entry.id} entry={entry} />
                ))}
              </ol>
            )}
            {(pages > 1 || page > 1) && (
              <Pagination page={page} pages={pages} onChange={(next) => show({ area, page: String(next) })} />
            )}
          </>
        )}
      </Loaded>
    </SettingsFrame>
  );
}
