import { useLocation, useNavigate } from '@tanstack/react-router';
import { CircleHelp, Keyboard, LayoutGrid, LogOut, Moon, Sun, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { shortcutDialog } from '#web/features/app/palette/Shortcuts.tsx';
import { logOut } from '#web/features/identity/auth/api.ts';
import type { HelpTopic } from '#web/features/platform/help/topics.ts';
import { useAway } from '#web/features/support/assignment/api.ts';
import type { Search } from '#web/lib/screens.ts';
import { leaveBrand, useUser } from '#web/lib/session.ts';
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '#web/ui/Menu.tsx';

/** The inbox is a first view, with no bytes to spare for a link of its own. */
function inboxTopicAt(pathname: string): HelpTopic | undefined {
  if (/\/tickets\/\d+$/.test(pathname)) return 'tickets';
  return pathname.endsWith('/tickets') ? 'queue' : undefined;
}

export default function UserMenu({
  trigger,
  onNavigate,
}: {
  trigger: ReactNode;
  onNavigate?: () => void;
}): ReactNode {
  const user = useUser();
  const navigate = useNavigate();
  const away = useAway();
  const topic = inboxTopicAt(useLocation().pathname);
  if (!user) return null;
  const open = (search: Search): void => {
    onNavigate?.();
    void navigate({ to: '/dashboard', search });
  };
  return (
    <Menu trigger={trigger} defaultOpen>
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
      <MenuItem icon={CircleHelp} onSelect={() => window.open(topic ? `/help/${topic}` : '/help')}>
        Manual
      </MenuItem>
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
