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
export function UnsentDrafts({ ticketId }: { ticketId: number }): ReactNode {
  const key = useDraftKey(`ticket-${ticketId}`);
  return (
    <div className="mx-auto flex w-full max-w-4xl flex-col gap-2 px-3 pb-3 empty:hidden md:px-6 md:pb-5">
      <UnsentDraft draftKey={`${key}:reply`} title="Your reply was not sent" />
      <UnsentDraft draftKey={`${key}:internal`} title="Your internal reply was not sent" />
    </div>
  );
}
