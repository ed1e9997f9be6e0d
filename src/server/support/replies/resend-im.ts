import { eq } from 'drizzle-orm';
import { isStandInKey } from '#contracts/grid/avatars/names.ts';
import { plural } from '#contracts/platform/text.ts';
import { HOUR } from '#contracts/platform/time.ts';
import { sendsIms } from '#server/brands/brand/policy.ts';
import { spendOrRefuse } from '#server/platform/allowances/allowances.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import { requireMayIm } from '../customers/strangers.ts';
import type { Staff } from '../tickets/actors.ts';
import { announceTicket } from '../tickets/announce.ts';
import { lockTicket } from '../tickets/queries.ts';
import { tellCustomer } from '../tickets/tell-customer.ts';
import { isAnswer } from './policy.ts';
import { excerptOf, pickReply } from './queries.ts';
import { replies } from './schema.ts';

const RESENDS_PER_TICKET = { max: 3, windowMs: HOUR };

export async function resendIm(
  tx: Tx,
  staff: Staff,
  { ticketId, replyId }: { ticketId: number; replyId: number },
): Promise<void> {
  const loaded = await lockTicket(tx, staff, ticketId);
  const reply = pickReply(await excerptOf(tx, staff, ticketId, replyId), replyId);
  if (!isAnswer(reply)) throw conflict("Only the team's public replies are sent in-world.");
  if (isStandInKey(loaded.customer.avatar_uuid))
    throw conflict('This customer is known by name alone, so no IM can reach them.');
  if (loaded.customer.ims_stopped) throw conflict('This customer has asked not to be sent IMs.');
  if (reply.job_state === 'queued')
    throw conflict('This IM is still queued. It goes out as soon as the relay takes it.');
  const allowance = { key: `resend:${ticketId}`, ...RESENDS_PER_TICKET };
  await spendOrRefuse(
    tx,
    allowance,
    (minutes) => `This customer has been sent several IMs. Try again in ${plural(minutes, 'minute')}.`,
  );

  if (staff.brand.suspended_at)
    throw conflict('This brand is suspended, so it sends no IMs.', 'brand_suspended');
  if (sendsIms(staff.brand)) await requireMayIm(tx, staff.brand, loaded.customer.avatar_uuid);
  const im_job_id = await tellCustomer(tx, staff.brand, loaded, {
    reply: reply.body,
    hasImages: reply.files.length > 0,
  });
  if (im_job_id === undefined) throw conflict("In-world messages are switched off in this brand's settings.");
  await tx.db.update(replies).set({ im_job_id }).where(eq(replies.id, replyId));
  await announceTicket(tx, loaded.ticket);
}
