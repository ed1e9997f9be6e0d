import { makeSale } from '#server/commerce/sales/testing/factories.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import type { Client } from '#server/testing/client.ts';
import type { TestDesk } from '#server/testing/desk.ts';
import type { TestBrand } from '#server/testing/factories.ts';

/** A ticket whose customer bought something for L$250, with the calls that refund it. */
export async function makeClaim(t: TestDesk, brand: TestBrand, sale: Record<string, unknown> = {}) {
  const ticket = await makeTicket(t, brand);
  const purchase = await makeSale(brand, ticket.customer, sale);
  const ask = (amount_l: number, more = {}, by: Client = brand.owner) =>
    by.post(`${ticket.path}/refunds`, { purchase_id: purchase.id, amount_l, ...more });
  return {
    ticket,
    purchase,
    ask,
    grant: async (amount_l: number) => (await ok(ask(amount_l, { approve: true }))).refund,
    refunds: async (by: Client = brand.owner) => (await ok(by.get(`${ticket.path}/refunds`))).refunds,
    refunded: async (by: Client = brand.owner) =>
      (await ok(by.get(`${ticket.path}/purchases`))).purchases.find(({ id }: any) => id === purchase.id)
        .refunded_l,
  };
}
