import { plural } from '#contracts/platform/text.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import type { CallingMember } from '#server/brands/brand/change-brand.ts';
import { customerOfBuyer, findBuyer } from '#server/commerce/sales/buyers.ts';
import { requireBuyer, searchBuyers } from '#server/commerce/sales/find-buyers.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { requireCustomer } from '#server/support/customer-cards/queries.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { eraseCustomer, eraseInSteps } from './erase-customer.ts';

async function erase(
  desk: Desk,
  caller: CallingMember,
  customer: CustomerRow,
): Promise<{ success: true; message: string }> {
  const early = await eraseInSteps(desk, caller, customer);
  return transact(desk, async (tx) => {
    const erased =
      early + (await eraseCustomer(tx, caller, await requireCustomer(tx, caller, customer.avatar_uuid)));
    await recordAudit(tx, caller, 'data.customer_erased', { tickets: erased });
    await announceBrandChange(tx, caller.brand.id, 'sales');
    return { success: true, message: `Customer erased, with ${plural(erased, 'ticket')}` };
  });
}

export function erasureRoutes(route: Router): void {
  route('DELETE /brands/:brandId/customers/:uuid', async ({ desk, caller, params }) => {
    const buyer = await findBuyer(desk, caller.brand.id, params.uuid);
    const customer = await (buyer
      ? transact(desk, (tx) => customerOfBuyer(tx, buyer))
      : requireCustomer(desk, caller, params.uuid));
    return erase(desk, caller, customer);
  });

  route('GET /brands/:brandId/buyers', ({ desk, caller, query }) =>
    searchBuyers(desk, caller.brand.id, query.search),
  );

  route('DELETE /brands/:brandId/buyers/:buyerId', async ({ desk, caller, params }) => {
    const buyer = await requireBuyer(desk, caller.brand.id, params.buyerId);
    return erase(desk, caller, await transact(desk, (tx) => customerOfBuyer(tx, buyer)));
  });
}
