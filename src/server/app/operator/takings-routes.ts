import contentDisposition from 'content-disposition';
import { isoDate } from '#contracts/platform/time.ts';
import { requireBilling } from '#server/billing/wallet/billing-switch.ts';
import { CSV_TYPE } from '#server/integrations/exports/csv.ts';
import { sendExport } from '#server/integrations/exports/send-export.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { logAct } from './log.ts';
import { merchantRecord } from './merchants.ts';
import { overviewOf } from './overview.ts';
import { offsetOf, PAGE_SIZE, pagesOf } from './paging.ts';
import { paymentsCsv } from './payments-csv.ts';
import { findPayments } from './payments.ts';

export function takingsRoutes(route: Router): void {
  route('GET /operator/overview', ({ desk, query }) => {
    requireBilling(desk);
    return overviewOf(desk, query.days);
  });

  route('GET /operator/payments', async ({ desk, query }) => {
    requireBilling(desk);
    const page = { limit: PAGE_SIZE, offset: offsetOf(query.page), counts: true };
    const payments = await findPayments(desk, query, page);
    // A page past the last has no row to carry the count.
    const [first] =
      payments.length > 0 || query.page === 1
        ? payments
        : await findPayments(desk, query, { limit: 1, counts: true });
    const total = first?.total ?? 0;
    return { payments, total, pages: pagesOf(total) };
  });

  route('GET /operator/payments.csv', async ({ desk, caller, query, reply }) => {
    requireBilling(desk);
    await transact(desk, (tx) => logAct(tx, caller.user, 'Exported payments as CSV'));
    const name = `payments ${isoDate(desk.clock.now())}.csv`;
    const headers = { 'content-type': CSV_TYPE, 'content-disposition': contentDisposition(name) };
    return sendExport(desk, reply, { content: paymentsCsv(desk, query), headers });
  });

  route('GET /operator/merchants/:merchantId', ({ desk, params }) => merchantRecord(desk, params.merchantId));
}
