import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { useApi } from '#web/lib/queries.ts';
import { useSiteName } from '#web/lib/site-name.ts';

/** The operator's own, or a prim that is also a speech bubble. */
function LogoMark({ className = 'size-6 shrink-0' }: { className?: string }): ReactNode {
  const site = useApi('GET /site', {}).data;
  const own = site ? site.logo_url : document.documentElement.dataset.logo;
  if (own) return <img src={own} alt="" className={className} />;
  return (
    <svg viewBox="0 0 32 32" aria-hidden className={className}>
      <path className="fill-accent" d="M16 1.5 29 8.7v14.6L16 30.5l-6.5-3.6L3 30V8.7z" />
      <path
        className="fill-none stroke-on-accent"
        strokeWidth="2.2"
        strokeLinecap="round"
        strokeLinejoin="round"
        d="m9.5 12.3 6.5 3.7 6.5-3.7M16 16v7.5"
      />
    </svg>
  );
}

export function Logo(): ReactNode {
  const name = useSiteName();
  return (
    <span
      title={name}
      className="inline-flex min-w-0 items-center gap-2 text-base font-semibold tracking-tight"
    >
      <LogoMark />
      <span className="truncate">{name}</span>
    </span>
  );
}

export function LoadingScreen(): ReactNode {
  return (
    <div role="status" className="flex min-h-dvh flex-col items-center justify-center gap-3 text-muted">
      <LogoMark className="size-10 animate-pulse" />
      {t('ui.loading')}
    </div>
  );
}
