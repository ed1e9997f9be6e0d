import type { ComponentProps, ReactNode } from 'react';

/** A small action in a line of metadata. */
export function QuietButton(props: ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      className="h-6 min-w-6 rounded-sm font-medium text-muted enabled:hover:text-ink enabled:hover:underline disabled:cursor-not-allowed disabled:opacity-50"
      {...props}
    />
  );
}
