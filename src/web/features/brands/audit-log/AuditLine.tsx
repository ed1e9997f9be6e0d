import { Coins, Database, Settings, Store, Users, Webhook, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { AUDIT_AREAS, type AuditArea } from '#contracts/brands/audit-log/actions.ts';
import type { AuditEntry } from '#contracts/brands/audit-log/routes.ts';
import { Time } from '#web/ui/Time.tsx';

const ICONS: Record<AuditArea, LucideIcon> = {
  team: Users,
  settings: Settings,
  money: Coins,
  store: Store,
  integrations: Webhook,
  data: Database,
};

export function AuditLine({ entry }: { entry: AuditEntry }): ReactNode {
  const Icon = ICONS[AUDIT_AREAS.find((area) => entry.action.startsWith(area)) ?? 'data'];
  return (
    <li className="flex gap-3 px-4 py-3">
      <Icon className="mt-0.5 text-muted" />
      <div className="flex min-w-0 flex-col gap-0.5 wrap-anywhere">
        <p className="font-medium">{entry.summary}</p>
        {entry.changes.map(({ field, from, to }) => (
          <p key={field}>
            <span className="text-muted">{field}: from</span> <bdi>{from ?? 'none'}</bdi>{' '}
            <span className="text-muted">to</span> <bdi>{to ?? 'none'}</bdi>
          </p>
        ))}
        <p className="text-xs text-muted">
          <bdi>{entry.actor_name ?? 'The desk'}</bdi>
          {entry.api_key_name && (
            <>
              , with the API key “<bdi>{entry.api_key_name}</bdi>”
            </>
          )}{' '}
          · <Time value={entry.created_at} />
        </p>
      </div>
    </li>
  );
}
