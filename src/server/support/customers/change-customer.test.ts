import { expect, test } from 'vitest';
import { transact } from '#server/platform/desk/desk.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer } from '#server/testing/factories.ts';
import { changeCustomer } from './change-customer.ts';
import { customers } from './schema.ts';

const t = useDesk();

test('a change to a customer who was erased after being read is a refusal, and no failure', async () => {
  await makeCustomer(t, await makeBrand(t));
  const [read] = await t.db.select().from(customers);
  await t.engine.query('truncate customers cascade');
  await expect(transact(t.desk, (tx) => changeCustomer(tx, read!, { note: 'Sample' }))).rejects.toMatchObject(
    {
      status: 404,
    },
  );
});
