import { expect, test } from 'vitest';
import { makeSale } from '#server/commerce/sales/testing/factories.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand } from '#server/testing/factories.ts';

const t = useDesk();

test("the store's steps are ticked by the brand's own sale and boxes", async () => {
  const [brand, other] = [await makeBrand(t), await makeBrand(t)];
  await makeSale(brand, brand.owner);
  const now = t.clock.now();
  await t.db.insert(devices).values({
    kind: 'delivery-box',
    brand_id: brand.id,
    owner_uuid: brand.owner.uuid,
    key: 'sample',
    paired_at: now,
    last_seen_at: now,
  });
  const stepsOf = async ({ owner, path }: typeof brand) => (await ok(owner.get(`${path}/setup`))).store;
  expect(await stepsOf(brand)).toEqual({ sales: true, delivery_box: true, refund_box: false });
  expect(await stepsOf(other)).toEqual({ sales: false, delivery_box: false, refund_box: false });
});
