import type { ReactNode } from 'react';
import { CARD } from '#web/ui/Card.tsx';
import { Footer } from '#web/ui/Footer.tsx';

/** A page of one card, for the customer's screens that have no brand to show yet. */
export function Centred({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-dvh flex-col px-4">
      <main className={`${CARD} mx-auto mt-[12vh] flex w-full max-w-md flex-col gap-4 p-5 sm:p-7`}>
        {children}
      </main>
      <Footer />
    </div>
  );
}
