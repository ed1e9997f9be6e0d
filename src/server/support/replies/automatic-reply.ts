import { and, eq, gt, sql } from 'drizzle-orm';
import { DAY, HOUR, later } from '#contracts/platform/time.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { say } from '#server/platform/languages/say.ts';
import { conflict } from '#server/platform/refusal.ts';
import { languageOf } from '../customers/language.ts';
import type { ActingRule } from '../tickets/actors.ts';
import { changeTicketWith } from '../tickets/change-ticket.ts';
import { filledByRule } from '../tickets/fill-placeholders.ts';
import { takesReplies } from '../tickets/policy.ts';
import type { LoadedTicket } from '../tickets/queries.ts';
import { tickets } from '../tickets/schema.ts';
import { tellCustomer } from '../tickets/tell-customer.ts';
import { insertReply } from './add-reply.ts';
import { replies } from './schema.ts';

const MAX_PER_TICKET_AN_HOUR = 3;
const MAX_PER_CUSTOMER_A_DAY = 20;

/** A customer's own bot may answer every IM. So nothing is said twice in a day unless a member has answered between. */
async function wouldFlood({ db, clock }: Tx, { ticket }: LoadedTicket, body: string): Promise<boolean> {
  const now = clock.now();
  const lastAnswer = sql`(select coalesce(max(answer.id), 0) from replies answer
    where answer.ticket_id = ${ticket.id} and answer.author_kind = 'member' and not answer.is_internal)`;
  const today = await db
    .select({
      ticketId: replies.ticket_id,
      at: replies.created_at,
      isRepeat: sql<boolean>`${replies.body} = ${body} and ${replies.id} > ${lastAnswer}`,
    })
    .from(tickets)
    .innerJoin(replies, eq(replies.ticket_id, tickets.id))
    .where(
      and(
        eq(tickets.customer_id, ticket.customer_id),
        eq(replies.author_kind, 'desk'),
        gt(replies.created_at, later(now, -DAY)),
      ),
    );
  const here = today.filter(({ ticketId }) => ticketId === ticket.id);
  return (
    today.length >= MAX_PER_CUSTOMER_A_DAY ||
    here.some(({ isRepeat }) => isRepeat) ||
    here.filter(({ at }) => at > later(now, -HOUR)).length >= MAX_PER_TICKET_AN_HOUR
  );
}

/** On a locked ticket. It answers nothing: the status, the wait and who may be rated stay as they are. */
export async function replyByRule(
  tx: Tx,
  actor: ActingRule,
  loaded: LoadedTicket,
  text: string,
): Promise<LoadedTicket> {
  if (!takesReplies(loaded.ticket.status)) throw conflict('The ticket is closed, and takes no replies.');
  const body = filledByRule(actor, loaded, text);
  if (loaded.customer.blocked_at || (await wouldFlood(tx, loaded, body))) return loaded;
  const created_at = tx.clock.now();
  const mark = say(languageOf(loaded.customer), 'portal.automaticReply');
  const { after } = await changeTicketWith(
    tx,
    actor,
    loaded,
    { changesPublicThread: true },
    async (changed) =>
      insertReply(tx, {
        ticket_id: loaded.ticket.id,
        author_kind: 'desk',
        rule_name: actor.rule.name,
        body,
        im_job_id: await tellCustomer(tx, actor.brand, changed, { reply: `(${mark}) ${body}` }),
        created_at,
      }),
  );
  return after;
}
