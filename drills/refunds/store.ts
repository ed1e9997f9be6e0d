import { randomUUID } from 'node:crypto';
import type { Refund } from '#contracts/commerce/refunds/routes.ts';
import type { Grid } from '#sandbox/grid/grid.ts';
import { api } from '../support/api.ts';
import { signInAtKiosk, type Cast } from '../support/cast.ts';

/** A refund that a customer is owed, once. No two have the same payer and amount. */
export interface Claim {
  ticketId: number;
  purchase_id: number;
  payer: string;
  amount_l: number;
  price_l: number;
}

const PER_CUSTOMER = 50;

/** Half are for a third of the price, where the price alone would not stop a second payment. */
export async function makeClaims(base: string, cast: Cast, grid: Grid, count: number): Promise<Claim[]> {
  const params = { brandId: cast.brandId };
  const claims: Claim[] = [];
  while (claims.length < count) {
    const payer = grid.addAvatar(`Sample P${claims.length}`);
    const { ticket } = await api(base, 'POST /brands/:brandId/customer-tickets', {
      token: await signInAtKiosk(base, cast, payer.uuid),
      params,
      body: { subject: 'Sample', description: 'Sample' },
    });
    for (let amount_l = 1; amount_l <= PER_CUSTOMER && claims.length < count; amount_l++) {
      const price_l = amount_l % 2 ? amount_l : 3 * amount_l;
      const { purchase } = await api(base, 'POST /brands/:brandId/sales', {
        token: cast.token,
        params,
        body: {
          external_id: randomUUID(),
          product_name: `Sample ${amount_l}`,
          price_l,
          payer_uuid: payer.uuid,
          payer_name: payer.name,
        },
      });
      claims.push({ ticketId: ticket.id, purchase_id: purchase.id, payer: payer.uuid, amount_l, price_l });
    }
  }
  return claims;
}

export async function listRefunds(base: string, { token, brandId }: Cast, show = 'all'): Promise<Refund[]> {
  const all: Refund[] = [];
  for (let page = 1; ; page++) {
    const { refunds } = await api(base, 'GET /brands/:brandId/refunds', {
      token,
      params: { brandId },
      query: { show, page },
    });
    if (refunds.length === 0) return all;
    all.push(...refunds);
  }
}

const LIVE = ['approved', 'paying', 'paid', 'unknown'];

/**
 * Does for each claim what an owner would who believes the desk: asks if it shows no refund, approves what waits, and
 * declines a second request. Returns how many it asked for or approved.
 */
export async function workThrough(
  base: string,
  cast: Cast,
  claims: Claim[],
  { approves = true } = {},
): Promise<number> {
  const { token, brandId } = cast;
  const shown = await listRefunds(base, cast);
  let done = 0;
  for (const { ticketId, purchase_id, amount_l } of claims) {
    const own = shown.filter((refund) => refund.purchase_id === purchase_id);
    const waiting = own.find(({ status }) => status === 'requested');
    const params = { brandId, ticketId, refund: waiting?.id ?? '' };
    if (own.some(({ status }) => LIVE.includes(status))) {
      if (waiting) await api(base, 'POST /brands/:brandId/refunds/:refund/decline', { token, params });
      continue;
    }
    done++;
    const body = { purchase_id, amount_l, approve: approves };
    if (waiting) await api(base, 'POST /brands/:brandId/refunds/:refund/approve', { token, params });
    else await api(base, 'POST /brands/:brandId/tickets/:ticketId/refunds', { token, params, body });
  }
  return done;
}
