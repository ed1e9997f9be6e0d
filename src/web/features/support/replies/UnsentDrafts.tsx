import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { useDraft } from '#web/lib/drafts.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { CopyButton } from '#web/ui/CopyButton.tsx';

function UnsentDraft({ draftKey, title }: { draftKey: string; title: string }): ReactNode {
  const [text] = useDraft(draftKey);
  if (!text) return null;
  return (
    <Banner tone="neutral" title={title} action={<CopyButton text={text} />}>
      <p dir="auto" className="whitespace-pre-wrap">
        {text}
      </p>
    </Banner>
  );
}

/** What was being written on a ticket that has gone out of reach, as when a colleague claims it. */
export function UnsentDrafts({ ticketId, className }: { ticketId: number; className?: string }): ReactNode {
  const key = useDraftKey(`ticket-${ticketId}`);
  return (
    <div className={clsx('flex flex-col gap-2 empty:hidden', className)}>
      <UnsentDraft draftKey={`${key}:reply`} title="Your reply was not sent" />
      <UnsentDraft draftKey={`${key}:internal`} title="Your internal reply was not sent" />
      <UnsentDraft draftKey={`${key}:note`} title="Your note was not saved" />
    </div>
  );
}
