import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTitle } from '#web/lib/title.ts';
import { Footer } from './Footer.tsx';

export interface PageProps {
  title: string;
  description?: ReactNode;
  /** A link back, above the title. */
  back?: ReactNode;
  /** A logo, beside the title. */
  mark?: ReactNode;
  actions?: ReactNode;
  /** Narrow suits forms, and wide suits tables and grids. */
  width?: 'narrow' | 'wide';
  children: ReactNode;
}

/** A scrolling staff page. One that fills the window, as the ticket list does, lays itself out instead. */
export function Page({
  title,
  description,
  back,
  mark,
  actions,
  width = 'narrow',
  children,
}: PageProps): ReactNode {
  useTitle(title);
  return (
    <div className="relative flex min-h-0 flex-1 flex-col overflow-y-auto">
      <div
        className={clsx(
          'mx-auto flex w-full flex-col gap-5 px-4 pt-5 sm:px-8 sm:pt-8',
          width === 'wide' ? 'max-w-6xl' : 'max-w-3xl',
        )}
      >
        <div className="flex flex-col gap-3">
          {back}
          <div className="flex flex-wrap items-end justify-between gap-3">
            <div className="flex min-w-0 flex-1 basis-56 items-center gap-3">
              {mark}
              <div className="min-w-0">
                <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
                {description && <p className="mt-1 wrap-anywhere text-muted">{description}</p>}
              </div>
            </div>
            {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
          </div>
        </div>
        {children}
      </div>
      <Footer />
    </div>
  );
}
