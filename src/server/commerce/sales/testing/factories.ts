import { randomUUID } from 'node:crypto';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { sceneTicket } from '#server/support/tickets/testing/scenes.ts';
import type { Scene } from '#server/testing/access.ts';
import type { TestBrand } from '#server/testing/factories.ts';

type Avatar = { uuid: string; name: string };

export const saleBody = (payer: Avatar, more: Record<string, unknown> = {}) => ({
  external_id: randomUUID(),
  product_name: 'Sample Dress',
  price_l: 250,
  payer_uuid: payer.uuid,
  payer_name: payer.name,
  ...more,
});

export const giftTo = ({ uuid, name }: Avatar) => ({ recipient_uuid: uuid, recipient_name: name });

/** A sale through the API. Returns the purchase. */
export async function makeSale(brand: TestBrand, payer: Avatar, more: Record<string, unknown> = {}) {
  return (await ok(brand.owner.post(`${brand.path}/sales`, saleBody(payer, more)))).purchase;
}

/** A purchase of the scene's customer, and a ticket of theirs that every member can see. */
export async function scenePurchase(scene: Scene) {
  return { ticket: await sceneTicket(scene), purchase: await makeSale(scene.brand, scene.customer) };
}
