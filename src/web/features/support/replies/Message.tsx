import { clsx } from 'clsx';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FileLink } from '#contracts/platform/fields.ts';
import { Attachments } from '#web/ui/Attachments.tsx';
import { Avatar } from '#web/ui/Avatar.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { Time } from '#web/ui/Time.tsx';

const BUBBLES = {
  customer: 'rounded-ss-xs bg-raised',
  team: 'rounded-se-xs border-accent/15 bg-accent-soft',
  internal: 'rounded-se-xs border-warning/30 bg-warning-soft',
};

interface Props {
  side: keyof typeof BUBBLES;
  author: string;
  uuid: string;
  at: string;
  text: string;
  files: FileLink[];
  /** The line under the text. */
  children?: ReactNode;
}

export function Message({ side, author, uuid, at, text, files, children }: Props): ReactNode {
  const isTeam = side !== 'customer';
  return (
    <article
      aria-label={`${side === 'internal' ? 'Internal reply' : 'Message'} from ${author}`}
      className={clsx('flex gap-3', isTeam && 'flex-row-reverse')}
    >
      <span className="mt-6 max-sm:hidden">
        <Avatar name={author} uuid={uuid} />
      </span>
      <div
        className={clsx(
          'flex max-w-[min(36rem,92%)] min-w-0 flex-col gap-1',
          isTeam ? 'items-end' : 'items-start',
        )}
      >
        <p className="flex min-h-5 flex-wrap items-center gap-x-2 text-xs text-muted">
          {side === 'internal' && (
            <span className="flex items-center gap-1 font-medium text-warning">
              <Lock className="size-3!" />
              Internal
            </span>
          )}
          <bdi className="font-medium text-ink">{author}</bdi>
          <Time value={at} />
        </p>
        <div className={clsx('max-w-full rounded-lg border px-3.5 py-2.5', BUBBLES[side])}>
          <PlainText text={text} />
          <Attachments files={files} />
        </div>
        <div
          className={clsx(
            'flex flex-wrap items-center gap-x-3 text-xs text-muted empty:hidden',
            isTeam && 'justify-end',
          )}
        >
          {children}
        </div>
      </div>
    </article>
  );
}
