import { createHash } from 'node:crypto';
import { ok } from '#server/support/tickets/testing/factories.ts';
import type { TestDesk } from '#server/testing/desk.ts';
import type { TestBrand } from '#server/testing/factories.ts';
import { saleNotices } from '../schema.ts';

const sha1 = (text: string) => createHash('sha1').update(text).digest('hex');

/** Connects a source. `send` signs a query string or a body as that source would. */
export async function connectSource(
  t: TestDesk,
  brand: TestBrand,
  kind: 'marketplace' | 'caspervend',
  settings: object = { salt: 'pepper' },
) {
  const save = (changes: object) => brand.owner.put(`${brand.path}/sales-sources/${kind}`, changes);
  const path = new URL((await ok(save(settings))).url).pathname;
  const send = (raw: string, salt = 'pepper') =>
    kind === 'marketplace'
      ? t.client().get(`${path}?${raw}`, { 'X-ANS-Verify-Hash': sha1(raw + salt) })
      : t.client().post(path, raw, {
          'content-type': 'application/json',
          'X-Casper-Webhook-Verify-Hash': sha1(`${sha1(raw)}:${salt}`),
        });
  return { path, save, send };
}

export async function makeUnreadableNotice(t: TestDesk, brand: TestBrand) {
  await connectSource(t, brand, 'caspervend');
  const raw = `Sample ${Math.random()}`;
  const notice = {
    brand_id: brand.id,
    kind: 'caspervend',
    raw,
    digest: sha1(raw),
    hash: '',
    state: 'unreadable',
    received_at: t.clock.now(),
  } as const;
  return (await t.db.insert(saleNotices).values(notice).returning())[0]!.id;
}
