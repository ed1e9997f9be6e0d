import { clsx } from 'clsx';
import { Pencil } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { CustomerReply, CustomerTicketDetail } from '#contracts/support/portal/routes.ts';
import { api } from '#web/lib/api.ts';
import { rich, t } from '#web/lib/messages.ts';
import { apiQuery, refresh } from '#web/lib/queries.ts';
import type { Avatar as Customer } from '#web/lib/session.ts';
import { Attachments } from '#web/ui/Attachments.tsx';
import { Avatar, BrandMark } from '#web/ui/Avatar.tsx';
import { Button } from '#web/ui/Button.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { Time } from '#web/ui/Time.tsx';
import { EarlierReplies } from '../tickets/EarlierReplies.tsx';
import { usePortalBrand } from './api.ts';

const EditMessageDialog = lazy(async () => ({
  default: (await import('../replies/EditMessageDialog.tsx')).EditMessageDialog,
}));

interface MessageEdit {
  draftKey: string;
  text: string;
  save: (message: string) => Promise<unknown>;
}

type Content = Pick<
  CustomerReply,
  'body' | 'files' | 'created_at' | 'edited_at' | 'edited_by_avatar_name' | 'edit'
>;

interface MessageProps {
  message: Content;
  author: string;
  mark: ReactNode;
  fromTeam?: boolean;
  onEdit: () => void;
}

function Message({ message, author, mark, fromTeam, onEdit }: MessageProps): ReactNode {
  const { body, files, created_at, edited_at, edited_by_avatar_name, edit } = message;
  return (
    <li className={clsx('flex gap-3 sm:max-w-[88%]', fromTeam && 'flex-row-reverse self-end')}>
      {mark}
      <article
        className={clsx(
          'min-w-0 rounded-lg border px-4 py-3',
          fromTeam ? 'border-accent/25 bg-accent-soft' : 'bg-raised',
        )}
      >
        <header className="mb-1 flex flex-wrap items-baseline gap-x-2">
          <h2 className="font-medium wrap-anywhere">{author}</h2>
          <Time value={created_at} className="text-xs text-muted" />
        </header>
        <PlainText text={body} />
        <Attachments files={files} />
        {edited_at && (
          <p className="mt-2 text-xs text-muted">
            {rich(edited_by_avatar_name ? 'portal.editedBy' : 'portal.edited', {
              time: <Time value={edited_at} />,
              name: edited_by_avatar_name,
            })}
          </p>
        )}
        {edit.canEdit && (
          <Button variant="ghost" size="sm" icon={Pencil} className="-ms-2.5 mt-1 -mb-1" onClick={onEdit}>
            {t('portal.edit')}
          </Button>
        )}
      </article>
    </li>
  );
}

/** An IM's link should open on the answer that it announced. */
function revealLatest(list: HTMLElement | null): void {
  // After the router has scrolled a new page to its top.
  requestAnimationFrame(() =>
    list?.querySelector(':scope > li + li:last-child')?.scrollIntoView({ block: 'nearest' }),
  );
}

export function Thread({
  ticket,
  replies,
  earlier,
  customer,
}: CustomerTicketDetail & { customer: Customer }): ReactNode {
  const brand = usePortalBrand();
  const [editing, setEditing] = useState<MessageEdit>();
  const params = { brandId: brand.id, ticketId: ticket.id };
  const you = <Avatar name={customer.name} uuid={customer.uuid} />;
  const draftKey = (part: string | number): string =>
    `customer-${customer.uuid}:ticket-${ticket.id}:edit-${part}`;

  const editBody = (): void =>
    setEditing({
      draftKey: draftKey('body'),
      text: ticket.body,
      save: (message) =>
        api('PATCH /brands/:brandId/customer-tickets/:ticketId', { params, body: { message } }),
    });
  const editReply = ({ id: replyId, body }: CustomerReply): void =>
    setEditing({
      draftKey: draftKey(replyId),
      text: body,
      save: (message) =>
        api('PATCH /brands/:brandId/customer-tickets/:ticketId/replies/:replyId', {
          params: { ...params, replyId },
          body: { message },
        }),
    });

  return (
    <>
      <ol
        ref={revealLatest}
        aria-label={t('portal.conversation')}
        aria-live="polite"
        className="flex flex-col gap-4"
      >
        <Message
          message={{ ...ticket, edited_by_avatar_name: ticket.customer_avatar_name }}
          author={`${t('portal.you')} (${ticket.customer_avatar_name})`}
          mark={you}
          onEdit={editBody}
        />
        {earlier && (
          <li className="self-center">
            <EarlierReplies
              ticketId={ticket.id}
              count={earlier.count}
              queryFor={(query) =>
                apiQuery('GET /brands/:brandId/customer-tickets/:ticketId', { params, query })
              }
            />
          </li>
        )}
        {replies.map((reply) => {
          const fromTeam = reply.author_kind !== 'customer';
          return (
            <Message
              key={reply.id}
              message={reply}
              fromTeam={fromTeam}
              author={
                fromTeam
                  ? t('portal.teamMember', {
                      name: reply.is_automatic
                        ? t('portal.automaticReply')
                        : (reply.display_name ?? t('portal.team')),
                      brand: brand.name,
                    })
                  : t('portal.you')
              }
              mark={fromTeam ? <BrandMark brand={brand} /> : you}
              onEdit={() => editReply(reply)}
            />
          );
        })}
      </ol>
      {editing && (
        <Suspense>
          <EditMessageDialog
            {...editing}
            title={t('portal.editMessage')}
            save={(message) => editing.save(message).then(() => refresh('ticket'))}
            failure={t('portal.editFailed')}
            onClose={() => setEditing(undefined)}
          />
        </Suspense>
      )}
    </>
  );
}
