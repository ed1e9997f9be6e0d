import { inLanguage } from '#contracts/platform/versions.ts';
import { fillReply } from '#contracts/support/replies/placeholders.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useUser } from '#web/lib/session.ts';
import { Badge } from '#web/ui/Badge.tsx';
import type { Source } from '../replies/use-completion.tsx';
import type { ReplyDraft } from '../replies/use-reply-draft.ts';
import { useSavedReplies } from './api.ts';
import { Effects } from './Effects.tsx';

/** Offers the team's and the member's own saved replies after a slash, in this ticket's language and filled in for it. */
export function useSavedReplySource(ticket: Ticket, draft: ReplyDraft): Source {
  const agent = useUser()?.avatarName ?? '';
  const { data, error } = useSavedReplies(ticket.brand_id);
  const completions = (data?.saved_replies ?? [])
    .map((saved) => inLanguage(saved, ticket.language))
    .map(({ name, body, status, tags, redelivers, personal }) => {
      const text = fillReply(body, ticket, agent);
      return {
        name,
        text,
        detail: (
          <>
            <span className="min-w-0 flex-1 truncate text-muted">{text}</span>
            {personal && <Badge>Only you</Badge>}
            <Effects status={status} redelivers={redelivers} />
          </>
        ),
        onPick: () =>
          draft.setEffects({
            status: status ?? draft.status,
            tags: [...new Set([...(draft.tags ?? []), ...tags])],
            redelivers: redelivers || draft.redelivers,
          }),
      };
    });
  const hint = error
    ? 'Failed to load saved replies.'
    : data && 'There are no saved replies yet. Add them under Saved replies.';
  return { trigger: '/', label: 'Saved replies', completions, hint };
}
