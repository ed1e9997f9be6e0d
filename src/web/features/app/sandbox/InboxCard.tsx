import { ExternalLink, MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SandboxAvatar, SandboxMessage } from '#contracts/app/sandbox/routes.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { useApi } from '#web/lib/queries.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';

const KINDS: Record<SandboxMessage['kind'], string> = {
  im: 'Instant message',
  chat: 'Private chat',
  url: 'Web page offer',
  dialog: 'Dialog',
  inventory: 'Inventory offer',
  money: 'Payment',
};
const SHOWN = 30;

function Message({ kind, from, text, url, notecard }: SandboxMessage): ReactNode {
  return (
    <li className="flex flex-col gap-1.5 rounded-lg border bg-surface p-3">
      <div className="flex items-center justify-between gap-2">
        <span className="truncate text-xs font-medium text-muted">{from}</span>
        <Badge tone={kind === 'im' ? 'info' : 'neutral'}>{KINDS[kind]}</Badge>
      </div>
      <PlainText text={text} />
      {notecard && (
        <div className="rounded-md border bg-raised p-3">
          <PlainText text={notecard} />
        </div>
      )}
      {kind === 'url' && (
        <a
          href={url}
          target="_blank"
          rel="noreferrer"
          className={`${buttonClass({ size: 'sm' })} self-start`}
        >
          <ExternalLink />
          Go to page
        </a>
      )}
    </li>
  );
}

export function InboxCard({ me }: { me: SandboxAvatar }): ReactNode {
  const query = useApi(
    'GET /sandbox/avatars/:uuid/inbox',
    { params: { uuid: me.uuid } },
    { refetchInterval: SECOND, staleTime: 0 },
  );
  return (
    <Card title={`Inbox of ${me.name}`} description="What the viewer would show, newest first.">
      <Loaded query={query} failure="Failed to load the inbox">
        {({ messages }) =>
          messages.length === 0 ? (
            <EmptyState icon={MessageSquare} title="Nothing yet">
              Touch a kiosk, and its link arrives here. So do replies and access codes.
            </EmptyState>
          ) : (
            <ul aria-live="polite" className="flex flex-col gap-2">
              {messages
                .map((message, index) => <Message key={index} {...message} />)
                .slice(-SHOWN)
                .toReversed()}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
