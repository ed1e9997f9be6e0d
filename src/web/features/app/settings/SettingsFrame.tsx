import { Link, useLocation, useSearch } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { BrandPage, type BrandPageProps } from '#web/features/brands/brand/BrandPage.tsx';
import { SETTINGS_SECTIONS, settingsSectionAt } from './sections.ts';

function SettingsMenu(): ReactNode {
  const base = `/dashboard/brands/${useBrand().id}`;
  const open = settingsSectionAt(useLocation().pathname, useSearch({ strict: false }).tab);
  return (
    <nav
      aria-label="Settings"
      className="flex flex-wrap gap-1 max-xl:border-b max-xl:pb-3 xl:sticky xl:top-8 xl:flex-col xl:gap-0.5 xl:self-start"
    >
      {SETTINGS_SECTIONS.map((section) => (
        <Link
          key={section.label}
          to={`${base}/${'path' in section ? section.path : 'settings'}` as string}
          search={'tab' in section ? { tab: section.tab } : {}}
          aria-current={section === open ? 'page' : undefined}
          className={clsx(
            'flex h-8 items-center gap-2.5 rounded-md px-2.5 font-medium',
            section === open ? 'bg-accent-soft text-accent' : 'text-muted hover:bg-hover hover:text-ink',
          )}
        >
          <section.icon className="max-xl:hidden" />
          {section.label}
        </Link>
      ))}
    </nav>
  );
}

/** A page of the settings, beside their sub-menu. */
export function SettingsFrame({ children, ...page }: Omit<BrandPageProps, 'width'>): ReactNode {
  return (
    <BrandPage width="wide" {...page}>
      <div className="grid grid-cols-1 gap-5 xl:grid-cols-[11rem_minmax(0,1fr)] xl:gap-8">
        <SettingsMenu />
        <div className="flex min-w-0 flex-col gap-5">{children}</div>
      </div>
    </BrandPage>
  );
}
