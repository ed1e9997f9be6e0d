import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { storedText, useStore } from '#web/lib/store.ts';
import { IconButton } from './Button.tsx';

const theme = storedText('theme');
theme.subscribe(() => {
  document.documentElement.dataset.theme = theme.get() === 'light' ? 'light' : 'dark';
});

export function ThemeToggle(): ReactNode {
  const other = useStore(theme) === 'light' ? 'dark' : 'light';
  return (
    <IconButton
      icon={other === 'dark' ? Moon : Sun}
      label={`Switch to the ${other} theme`}
      onClick={() => theme.set(other)}
    />
  );
}
