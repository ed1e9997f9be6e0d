import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { useStore } from '#web/lib/store.ts';
import { chosenTheme, isLightTheme } from '#web/lib/theme.ts';
import { IconButton } from './Button.tsx';

export function ThemeToggle(): ReactNode {
  const isLight = useStore(isLightTheme);
  return (
    <IconButton
      icon={isLight ? Moon : Sun}
      label={t(isLight ? 'ui.toDark' : 'ui.toLight')}
      onClick={() => chosenTheme.set(isLight ? 'dark' : 'light')}
    />
  );
}
