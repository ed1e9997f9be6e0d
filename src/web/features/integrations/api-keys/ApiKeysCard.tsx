import { Link } from '@tanstack/react-router';
import { KeyRound, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ApiKey } from '#contracts/integrations/api-keys/routes.ts';
import { API_KEY_PREFIX } from '#contracts/integrations/api-keys/rules.ts';
import { ROLE_LABELS } from '#contracts/platform/roles.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { NewKeyDialog } from './NewKeyDialog.tsx';

function KeyRow({ apiKey }: { apiKey: ApiKey }): ReactNode {
  const { name, last_used_at } = apiKey;
  const params = { brandId: useBrand().id, keyId: apiKey.id };
  const revoke = (): Promise<void> =>
    act({
      question: {
        title: `Revoke “${name}”?`,
        message: 'Whatever uses it stops working at once.',
        action: 'Revoke',
        danger: true,
      },
      call: () => api('DELETE /brands/:brandId/api-keys/:keyId', { params }),
      refreshes: 'api-keys',
      failure: 'Failed to revoke the key',
    });
  return (
    <li className="flex items-center gap-3 py-3 last:pb-0">
      <KeyRound className="mt-0.5 self-start text-muted" />
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="flex flex-wrap items-baseline gap-x-2 font-medium">
          <bdi>{name}</bdi>
          <code className="text-xs font-normal text-muted">
            {API_KEY_PREFIX}…{apiKey.ends_with}
          </code>
        </p>
        <p className="mt-0.5 text-xs text-muted">
          Acts as <bdi>{apiKey.created_by_name}</bdi> ({ROLE_LABELS[apiKey.role]}) ·{' '}
          {last_used_at ? (
            <>
              Last used: <Time value={last_used_at} as="recent" />
            </>
          ) : (
            'Never used'
          )}
        </p>
      </div>
      <Button size="sm" variant="ghost" aria-label={`Revoke ${name}`} onClick={revoke}>
        Revoke
      </Button>
    </li>
  );
}

export function ApiKeysCard(): ReactNode {
  const query = useApi('GET /brands/:brandId/api-keys', { params: { brandId: useBrand().id } });
  const [creating, setCreating] = useState(false);
  return (
    <Card
      title="API Keys"
      action={
        <Button size="sm" icon={Plus} onClick={() => setCreating(true)}>
          Create Key
        </Button>
      }
    >
      <p className="-mt-3 text-muted">
        A key lets a script work with this brand's tickets, but never with its money, secrets or team. See the{' '}
        <Link to="/developers" className="link">
          API reference
        </Link>
        .
      </p>
      <Loaded query={query} failure="Failed to load the API keys" skeleton={<Skeleton rows={1} />}>
        {({ api_keys }) =>
          api_keys.length === 0 ? (
            <p className="border-t pt-4 text-muted">
              None yet. Create one for each script, so that each can be revoked alone.
            </p>
          ) : (
            <ul className="divide-y border-t">
              {api_keys.map((apiKey) => (
                <KeyRow key={apiKey.id} apiKey={apiKey} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {creating && <NewKeyDialog onClose={() => setCreating(false)} />}
    </Card>
  );
}
