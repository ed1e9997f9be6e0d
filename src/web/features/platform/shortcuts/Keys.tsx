import type { ReactNode } from 'react';

const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

export function Keys({ keys }: { keys: string }): ReactNode {
  return (
    <span className="ms-auto flex shrink-0 gap-1">
      {keys
        .replace('$mod', MOD)
        .split('+')
        .map((key) => (
          <kbd
            key={key}
            className="flex h-5 min-w-5 items-center justify-center rounded border border-line-strong px-1 font-sans text-xs font-normal text-muted"
          >
            {key}
          </kbd>
        ))}
    </span>
  );
}
