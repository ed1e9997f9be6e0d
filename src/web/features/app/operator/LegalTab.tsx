import { useState, type ReactNode } from 'react';
import type { EditedLegalPage } from '#contracts/app/legal/routes.ts';
import { LEGAL_TITLES } from '#contracts/platform/site/legal-pages.ts';
import { plural } from '#contracts/platform/text.ts';
import { useIsBilled } from '#web/features/billing/wallet/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { CopyButton } from '#web/ui/CopyButton.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { LegalEditor } from './LegalEditor.tsx';
import { STORED_DATA } from './stored-data.ts';
import { usePage } from './use-page.ts';

function PageCard({ saved }: { saved: EditedLegalPage }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const { page, text, versions } = saved;
  return (
    <Card
      title={LEGAL_TITLES[page]}
      description={
        text ? 'Linked from every footer.' : 'Not published. The words must be your own: none are supplied.'
      }
      action={
        <Button size="sm" onClick={() => setEditing(true)}>
          {text ? 'Edit' : 'Write'}
        </Button>
      }
    >
      {versions.length > 0 && (
        <ol className="flex flex-col gap-2 text-muted">
          {versions.map(({ version, published_at, is_empty, accepted }) => (
            <li key={version}>
              {is_empty ? (
                'Taken down'
              ) : (
                <a href={`/legal/${page}?version=${version}`} className="link">
                  Version {version}
                </a>
              )}
              {' · '}
              <Time value={published_at} />
              {!is_empty && ` · accepted by ${plural(accepted, 'account')}`}
            </li>
          ))}
        </ol>
      )}
      {isEditing && <LegalEditor saved={saved} onClose={() => setEditing(false)} />}
    </Card>
  );
}

function Acceptances(): ReactNode {
  const paging = usePage();
  return (
    <Card title="Acceptances">
      <Loaded
        query={useApi('GET /operator/legal-acceptances', { query: { page: paging.page } }, { staleTime: 0 })}
        failure="Failed to load the acceptances"
      >
        {({ acceptances, pages }) => (
          <>
            {acceptances.length === 0 && <p className="text-muted">Nobody has accepted a page yet.</p>}
            {acceptances.map(({ avatar_uuid, avatar_name, page, version, accepted_at }) => (
              <p key={`${avatar_uuid} ${page} ${version}`} className="wrap-anywhere">
                {avatar_name}
                <span className="block text-xs text-muted">
                  {LEGAL_TITLES[page]}, version {version} · <Time value={accepted_at} />
                </span>
              </p>
            ))}
            {pages > 1 && <Pagination {...paging} pages={pages} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function LegalTab(): ReactNode {
  const query = useApi('GET /operator/legal', {}, { staleTime: 0 });
  const billing = useIsBilled();
  const stored = STORED_DATA.filter(([about]) => billing || about !== 'Money');
  return (
    <>
      <Loaded query={query} failure="Failed to load the pages">
        {({ pages }) => pages.map((saved) => <PageCard key={saved.page} saved={saved} />)}
      </Loaded>
      <Card
        title="What the desk stores"
        description="Facts to start your privacy page from."
        action={<CopyButton text={stored.map(([about, what]) => `# ${about}\n${what}`).join('\n\n')} />}
      >
        <dl className="flex flex-col gap-3">
          {stored.map(([about, what]) => (
            <div key={about}>
              <dt className="font-medium">{about}</dt>
              <dd className="text-muted">{what}</dd>
            </div>
          ))}
        </dl>
      </Card>
      <Acceptances />
    </>
  );
}
