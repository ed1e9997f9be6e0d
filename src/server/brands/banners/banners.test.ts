import { expect, test } from 'vitest';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeMember } from '#server/testing/factories.ts';

const t = useDesk();

test('a banner is dismissed for one member and one key', async () => {
  const brand = await makeBrand(t);
  const dismiss = (key: string) => brand.owner.post(`${brand.path}/banners/${key}/dismiss`);
  const isDismissed = async (key: string, member = brand.owner) =>
    (await member.get(`${brand.path}/banners/${key}/dismissed`)).body.isDismissed;
  expect([(await dismiss('guide')).status, (await dismiss('guide')).status]).toEqual([200, 200]);
  expect(await isDismissed('guide')).toBe(true);
  expect(await isDismissed('other')).toBe(false);
  expect(await isDismissed('guide', await makeMember(t, brand, 'co-owner'))).toBe(false);
  await t.expectRefusal(400, () => dismiss('x'.repeat(65)));
});
