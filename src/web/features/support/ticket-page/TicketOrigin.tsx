import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { LANGUAGE_LABELS } from '#contracts/platform/language-names.ts';
import { LANGUAGES } from '#contracts/platform/languages.ts';
import { CHANNEL_LABELS } from '#contracts/support/tickets/channels.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useTopics } from '#web/features/content/topics/api.ts';
import { api } from '#web/lib/api.ts';
import { act } from '#web/ui/act.ts';
import { MenuItem } from '#web/ui/Menu.tsx';
import { paramsOf } from '../tickets/api.ts';
import { Control, Property } from './TicketControls.tsx';

const unset = (text: string): ReactNode => <span className="text-muted">{text}</span>;

/** Rows of a description list: the topic and the language, which can be corrected, the channel, and any ticket that it follows up. */
export function TicketOrigin({ ticket }: { ticket: Ticket }): ReactNode {
  const { brand_id: brandId, topic_id, language, follows_id, can } = ticket;
  const topics = useTopics(brandId).data?.topics ?? [];
  const topic = topics.find(({ id }) => id === topic_id);
  const correct = (body: Partial<Pick<Ticket, 'topic_id' | 'language'>>): void =>
    void act({
      call: () =>
        api('PATCH /brands/:brandId/tickets/:ticketId/quick-update', { params: paramsOf(ticket), body }),
      refreshes: 'ticket',
      failure: 'Failed to change the ticket.',
    });
  return (
    <>
      <Control
        label="Topic"
        value={topic ? <bdi className="truncate">{topic.name}</bdi> : unset('None')}
        disabled={!can.work}
      >
        {topics
          .filter(({ is_removed }) => !is_removed)
          .map(({ id, name }) => (
            <MenuItem key={id} chosen={id === topic_id} onSelect={() => correct({ topic_id: id })}>
              {name}
            </MenuItem>
          ))}
        <MenuItem chosen={topic_id === null} onSelect={() => correct({ topic_id: null })}>
          None
        </MenuItem>
      </Control>
      <Control
        label="Language"
        value={language ? LANGUAGE_LABELS[language] : unset('Unknown')}
        disabled={!can.work}
      >
        {[...LANGUAGES, null].map((each) => (
          <MenuItem
            key={String(each)}
            chosen={each === language}
            onSelect={() => correct({ language: each })}
          >
            {each ? LANGUAGE_LABELS[each] : 'Unknown'}
          </MenuItem>
        ))}
      </Control>
      <Property label="Channel">{CHANNEL_LABELS[ticket.channel]}</Property>
      {follows_id !== null && (
        <Property label="Follows up">
          <Link
            to="/dashboard/brands/$brandId/tickets/$ticketId"
            params={{ brandId, ticketId: follows_id }}
            aria-label={`Follows up #${follows_id}`}
            className="link"
          >
            #{follows_id}
          </Link>
        </Property>
      )}
    </>
  );
}
