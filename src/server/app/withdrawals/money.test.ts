import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { billingPath, makePaidBrand } from '#server/billing/subscriptions/testing/factories.ts';
import { BILLING_ON } from '#server/billing/wallet/testing/factories.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk, type TestDesk } from '#server/testing/desk.ts';
import { makeOperator, signIn, type TestUser } from '#server/testing/factories.ts';
import { reversalPaths } from '../operator/testing/factories.ts';
import { recordName, saveWithdrawals } from './record-file.ts';
import { backUp, restore } from './testing/restore.ts';

const t = useDesk({ perTest: true, env: BILLING_ON });

async function bellOf(desk: TestDesk, user: TestUser): Promise<string[]> {
  const { notifications } = await ok((await signIn(desk, user)).get('/api/notifications'));
  return notifications.map(({ message }: { message: string }) => message);
}

test('the operator is told each correction that a restore lost, or that there is no record of them', async () => {
  const [operator, brand] = [await makeOperator(t), await makePaidBrand(t)];
  const grant = (reason: string) =>
    ok(operator.post(`/operator/brands/${brand.id}/days`, { days: 3, reason }));
  await grant('In the backup');
  const archive = await backUp(t);
  const [holder, reason] = [brand.owner.uuid, 'Sample'];
  const answers = [
    await ok(operator.post((await reversalPaths(t, brand))[0]!, { reason })),
    await ok(operator.post('/operator/repayments', { holder, amount_l: 5, reason })),
    await ok(operator.post('/operator/adjustments', { holder, change_l: 7, reason })),
    await grant(reason),
    await grant(reason),
    await ok(operator.put('/operator/vip', { brand_id: brand.id, vip: true })),
  ];
  await saveWithdrawals(t.desk);

  const back = await restore(archive, BILLING_ON);
  const told = answers.map(({ message }) => expect.stringContaining(message));
  expect((await bellOf(back, operator)).toReversed()).toEqual(told);
  expect(back.outcome).toMatchObject({ withdrawals: 1, lostCorrections: told });

  await rm(join(t.desk.config.backups.folder, recordName(t.desk)));
  expect(await bellOf(await restore(archive, BILLING_ON), operator)).toEqual([
    expect.stringContaining('reversals, repayments'),
  ]);
});

test.each(['its owner', 'a reversal'])(
  'auto-renewal that %s switched off after a backup stays off',
  async (by) => {
    const brand = await makePaidBrand(t);
    const renew = (auto_renewal_enabled: boolean) =>
      ok(brand.owner.put(`${billingPath(brand)}/settings`, { auto_renewal_enabled }));
    await renew(true);
    const archive = await backUp(t);
    if (by === 'its owner') await renew(false);
    else await ok((await makeOperator(t)).post((await reversalPaths(t, brand))[0]!, { reason: 'Sample' }));
    await saveWithdrawals(t.desk);

    const back = await restore(archive, BILLING_ON);
    expect((await ok(back.client(brand.owner.token).get(brand.path))).brand.auto_renewal_enabled).toBe(false);
  },
);
