import { plural } from '#contracts/platform/text.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { customerOfBuyer, findBuyer } from '#server/commerce/sales/buyers.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { requireCustomer } from '#server/support/customer-cards/queries.ts';
import { eraseCustomer, eraseInSteps } from './erase-customer.ts';

export function erasureRoutes(route: Router): void {
  route('DELETE /brands/:brandId/customers/:uuid', async ({ desk, caller, params }) => {
    const buyer = await findBuyer(desk, caller.brand.id, params.uuid);
    const customer =
      (buyer && (await customerOfBuyer(desk, buyer))) ?? (await requireCustomer(desk, caller, params.uuid));
    const early = await eraseInSteps(desk, caller, customer);
    return transact(desk, async (tx) => {
      const erased =
        early + (await eraseCustomer(tx, caller, await requireCustomer(tx, caller, params.uuid)));
      await recordAudit(tx, caller, 'data.customer_erased', { tickets: erased });
      return { success: true, message: `Customer erased, with ${plural(erased, 'ticket')}` };
    });
  });
}
