import { z } from 'zod';
import { integer } from '#contracts/platform/fields.ts';
import type { Actions, DeviceCall } from '#server/grid/devices/action.ts';
import { siteLines } from '#server/grid/devices/site-name.ts';
import { readLine, readLines, uuidField, type Line } from '#server/grid/protocol/lines.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { invalid, Refusal } from '#server/platform/refusal.ts';
import { avatarWallet, balanceOf } from './ledger.ts';
import { readSalesTerms } from './sales-terms.ts';
import { deskMark, markReport, pinOf } from './terminals.ts';
import { creditPayment } from './top-up.ts';

/** Of payments, and of touches. It keeps a reply under 2 KB. */
const MAX_PER_REQUEST = 8;
const MAX_PAYMENT_NUMBER = 2_000_000_000;

/** A copy on the beta grid has the real terminal's key, and takes L$ that cost nothing. */
function requireRealMoney({ config }: Tx, shard: string | undefined): void {
  if (shard?.toLowerCase() === config.paymentShard.toLowerCase()) return;
  throw new Refusal(
    403,
    'wrong_grid',
    "This desk does not take this grid's L$. Nothing paid here is credited.",
  );
}

async function creditPayments(tx: Tx, { device, lines }: DeviceCall): Promise<Line[]> {
  const number = integer(0, MAX_PAYMENT_NUMBER);
  const [oldest, first] = readLine(lines, 'book', z.tuple([number, number]));
  const payments = readLines(
    lines,
    'paid',
    z.tuple([uuidField, uuidField, integer(1), uuidField, z.string().optional()]),
  );
  if (payments.length > MAX_PER_REQUEST)
    throw invalid(`A request can carry ${MAX_PER_REQUEST} payments at most.`);
  const { replayFrom, inherited } = await markReport(tx, device.id, {
    oldest,
    first,
    count: payments.length,
  });
  const reply: Line[] = [];
  for (const [at, [id, payer, amount_l, payee, desk]] of payments.entries()) {
    // A script of version 1 marked no payment with its desk.
    const isOurs = desk ? desk === deskMark(tx) : first + at >= inherited;
    // What was paid while someone else owned the object never reached the operator.
    if (payee !== device.owner_uuid) reply.push(['void', id]);
    else if (!isOurs) {
      // One that was reported before is settled, here or there.
      if (first + at >= inherited) reply.push(['elsewhere', id]);
    } else if (await creditPayment(tx, { id, payer, amount_l })) {
      reply.push(['credited', payer, amount_l, await balanceOf(tx, avatarWallet(payer))]);
    }
  }
  return replayFrom === undefined ? reply : [...reply, ['replay', replayFrom]];
}

export const terminalActions: Actions = {
  /** With billing off it closes the terminal, but still credits what that has taken. */
  async report(tx, call) {
    requireRealMoney(tx, call.shard);
    const touches = readLines(call.lines, 'touch', z.tuple([uuidField]));
    if (touches.length > MAX_PER_REQUEST)
      throw invalid(`A request can carry ${MAX_PER_REQUEST} touches at most.`);
    const reply: Line[] = [
      ['open', Number(tx.config.billing)],
      ['desk', deskMark(tx)],
      ['buttons', ...(await readSalesTerms(tx)).pay_buttons],
      ...(await siteLines(tx)),
      ...(await creditPayments(tx, call)),
    ];
    for (const [uuid] of touches)
      reply.push(['pin', uuid, pinOf(tx, uuid), await balanceOf(tx, avatarWallet(uuid))]);
    return reply;
  },
};
