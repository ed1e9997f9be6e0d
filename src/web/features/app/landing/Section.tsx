import type { ReactNode } from 'react';

export function Section({
  title,
  lead,
  children,
}: {
  title: string;
  lead?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title} className="mt-20 sm:mt-28">
      <h2 className="text-center text-2xl font-semibold tracking-tight text-balance sm:text-3xl">{title}</h2>
      {lead && <p className="mx-auto mt-3 max-w-xl text-center text-base text-muted">{lead}</p>}
      <div className="mt-10">{children}</div>
    </section>
  );
}
