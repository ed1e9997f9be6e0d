import type { ReactNode } from 'react';
import { useAway } from '#web/features/support/assignment/api.ts';
import { useUser } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/Avatar.tsx';
import { OnFirstUse } from '#web/ui/OnFirstUse.tsx';

export function UserButton(props: { onNavigate?: () => void }): ReactNode {
  const user = useUser();
  const away = useAway();
  if (!user) return null;
  return (
    <OnFirstUse
      load={() => import('./UserMenu.tsx')}
      props={props}
      trigger={
        <button
          type="button"
          className="flex h-9 min-w-0 flex-1 items-center gap-2 rounded-md px-1.5 font-medium hover:bg-hover"
        >
          <Avatar name={user.avatarName} uuid={user.uuid} size="sm" />
          <span className="truncate">{user.avatarName}</span>
          {away?.isAway && <span className="text-xs text-warning">Away</span>}
        </button>
      }
    />
  );
}
