import { useLocation } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import manual from 'virtual:manual';
import { Contents } from '#web/features/app/manual/Contents.tsx';
import '#web/features/app/manual/manual.css';
import { useTitle } from '#web/lib/title.ts';
import { CARD } from '#web/ui/Card.tsx';
import { EmptyState } from '#web/ui/States.tsx';

export default function ManualPage(): ReactNode {
  const address = useLocation().pathname.replace(/\/$/, '');
  const page = manual.pages.find((each) => each.address === address);
  useTitle(page?.title ?? 'Page Not Found');
  return (
    <div className="manual">
      <aside>
        <Contents />
      </aside>
      <details key={address} className={`${CARD} p-3`}>
        <summary className="py-1 font-medium">Contents</summary>
        <Contents />
      </details>
      {page ? (
        <article className="rich-text" dangerouslySetInnerHTML={{ __html: page.html }} />
      ) : (
        <EmptyState whole icon={SearchX} title="Page Not Found">
          The manual has no such page. Choose one from the contents.
        </EmptyState>
      )}
    </div>
  );
}
