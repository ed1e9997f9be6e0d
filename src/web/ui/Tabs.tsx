import { Link, useSearch } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ComponentType, ReactNode } from 'react';

export interface Tab {
  label: string;
  Content: ComponentType;
}

export function useOpenTab<Each extends Tab>(tabs: Each[]): Each | undefined {
  const { tab } = useSearch({ strict: false });
  return tabs.find((each) => each.label.toLowerCase() === tab) ?? tabs[0];
}

/** The parts of a page, of which the address names one: `?tab=` and its label in lower case. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const open = useOpenTab(tabs);
  return (
    <>
      <nav aria-label={label} className="flex flex-wrap gap-1 border-b pb-3">
        {tabs.map((each) => (
          <Link
            key={each.label}
            to="."
            search={{ tab: each.label.toLowerCase() }}
            className={clsx(
              'rounded-md px-2.5 leading-8 font-medium',
              each === open ? 'bg-accent-soft text-accent' : 'text-muted hover:text-ink',
            )}
          >
            {each.label}
          </Link>
        ))}
      </nav>
      {open && <open.Content />}
    </>
  );
}
