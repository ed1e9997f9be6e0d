import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Presence as Teammate } from '#contracts/platform/live.ts';
import { Avatar } from '#web/ui/Avatar.tsx';

export function Presence({ others }: { others: Teammate[] }): ReactNode {
  return (
    <div role="status" aria-label="Who else is here" className="flex flex-wrap gap-x-4">
      {others.map(({ user, state }) => (
        <p
          key={user.id}
          className={clsx(
            'flex items-center gap-2 pb-2 text-xs',
            state === 'typing' ? 'font-medium text-warning' : 'text-muted',
          )}
        >
          <Avatar name={user.name} uuid={user.uuid} size="sm" />
          <span>
            <bdi>{user.name}</bdi> is {state === 'typing' ? 'typing…' : 'viewing'}
          </span>
        </p>
      ))}
    </div>
  );
}
