import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Select } from '#web/ui/Field.tsx';
import type { Tab } from '#web/ui/Tabs.tsx';

export interface TabGroup {
  name: string;
  tabs: (Tab & { icon: LucideIcon })[];
}

const addressOf = ({ label }: Tab): string => label.toLowerCase();

/** The tab that `?tab=` names, beside a menu of all of them. Where there is no room for that, a picker stands above it. */
export function ConsoleFrame({ groups }: { groups: TabGroup[] }): ReactNode {
  const navigate = useNavigate();
  const { tab: wanted } = useSearch({ strict: false });
  const all = groups.flatMap(({ tabs }) => tabs);
  const open = all.find((tab) => addressOf(tab) === wanted) ?? all[0];
  return (
    <div className="grid grid-cols-1 gap-5 xl:grid-cols-[11rem_minmax(0,1fr)] xl:gap-8">
      <nav aria-label="Console" className="xl:sticky xl:top-8 xl:self-start">
        <Select
          aria-label="Part of the console"
          className="font-medium sm:max-w-64 xl:hidden"
          value={open && addressOf(open)}
          onChange={({ target }) => void navigate({ to: '/operator', search: { tab: target.value } })}
        >
          {groups.map(({ name, tabs }) => (
            <optgroup key={name} label={name}>
              {tabs.map((tab) => (
                <option key={tab.label} value={addressOf(tab)}>
                  {tab.label}
                </option>
              ))}
            </optgroup>
          ))}
        </Select>
        <div className="flex flex-col gap-4 max-xl:hidden">
          {groups.map(({ name, tabs }) => (
            <div key={name} role="group" aria-label={name} className="flex flex-col gap-0.5">
              <p className="px-2.5 pb-1 text-xs font-medium text-muted">{name}</p>
              {tabs.map((tab) => (
                <Link
                  key={tab.label}
                  to="/operator"
                  search={{ tab: addressOf(tab) }}
                  aria-current={tab === open ? 'page' : undefined}
                  className={clsx(
                    'flex h-8 items-center gap-2.5 rounded-md px-2.5 font-medium',
                    tab === open ? 'bg-accent-soft text-accent' : 'text-muted hover:bg-hover hover:text-ink',
                  )}
                >
                  <tab.icon />
                  {tab.label}
                </Link>
              ))}
            </div>
          ))}
        </div>
      </nav>
      <div className="flex min-w-0 flex-col gap-5">{open && <open.Content />}</div>
    </div>
  );
}
