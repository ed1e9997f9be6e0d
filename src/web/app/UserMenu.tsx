import { useNavigate } from '@tanstack/react-router';
import { Keyboard, LayoutGrid, LogOut, Moon, Sun, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { logOut } from '#web/features/auth/api.ts';
import { useAway } from '#web/features/queues/api.ts';
import { shortcutDialog } from '#web/features/shortcuts/Shortcuts.tsx';
import type { Search } from '#web/lib/screens.ts';
import { leaveBrand, useUser } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/Avatar.tsx';
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '#web/ui/Menu.tsx';

export function UserMenu({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const user = useUser();
  const navigate = useNavigate();
  const away = useAway();
  if (!user) return null;
  const open = (search: Search): void => {
    onNavigate?.();
    void navigate({ to: '/dashboard', search });
  };
  return (
    <Menu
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
    >
      <MenuLabel>
        Welcome back
        <span className="block text-sm font-medium text-ink">{user.avatarName}</span>
      </MenuLabel>
      <MenuSeparator />
      <MenuItem icon={UserRound} onSelect={() => open({ view: 'myAccount' })}>
        My Account
      </MenuItem>
      <MenuItem
        icon={LayoutGrid}
        onSelect={() => {
          leaveBrand();
          open({});
        }}
      >
        All brands
      </MenuItem>
      {away && (
        <MenuItem icon={away.isAway ? Sun : Moon} onSelect={away.toggle}>
          {away.isAway ? 'Set yourself back' : 'Set yourself away'}
        </MenuItem>
      )}
      <MenuItem icon={Keyboard} onSelect={() => shortcutDialog.set('sheet')}>
        Keyboard shortcuts
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={LogOut} onSelect={logOut}>
        Logout
      </MenuItem>
    </Menu>
  );
}
