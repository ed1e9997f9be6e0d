import { buy, TIER } from '#server/billing/subscriptions/testing/factories.ts';
import { readSalesTerms } from '#server/billing/wallet/sales-terms.ts';
import { topUp } from '#server/billing/wallet/testing/factories.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { AccessRows } from '#server/testing/access.ts';
import { scheduleAnnouncement } from '../../announcements/schedule.ts';
import { reversalPaths, unconfirmPlans } from './factories.ts';

const reason = 'Sample';

export const rows: AccessRows = {
  'GET /operator/overview': { allowed: 'operator' },
  'GET /operator/payments': { allowed: 'operator' },
  'GET /operator/payments.csv': { allowed: 'operator' },
  'GET /operator/merchants/:merchantId': {
    allowed: 'operator',
    prepare: ({ actor }) => ({ params: { merchantId: actor.id } }),
  },
  'POST /operator/plans/confirm': {
    allowed: 'operator',
    async prepare({ t }) {
      await unconfirmPlans(t);
      return {};
    },
  },
  'PUT /operator/sales-terms': {
    allowed: 'operator',
    prepare: async ({ t }) => ({ body: await readSalesTerms(t.desk) }),
  },
  'POST /operator/payments/:paymentId/reversal': {
    allowed: 'operator',
    async prepare({ t, brand }) {
      await topUp(t, brand.owner, 1);
      await buy(brand.owner, brand, TIER.basic);
      const [path] = await reversalPaths(t, brand);
      return { params: { paymentId: /\d+/.exec(path!)![0] }, body: { reason } };
    },
  },
  'POST /operator/brands/:brandId/days': {
    allowed: 'operator',
    prepare: () => ({ body: { days: 3, reason } }),
  },
  'POST /operator/repayments': {
    allowed: 'operator',
    async prepare({ t, actor }) {
      await topUp(t, actor, 5);
      return { body: { holder: actor.uuid, amount_l: 5, reason } };
    },
  },
  'POST /operator/announcements': { allowed: 'operator', prepare: () => ({ body: { message: 'Sample' } }) },
  'DELETE /operator/announcements/:announcementId': {
    allowed: 'operator',
    async prepare({ t }) {
      const { id } = await transact(t.desk, (tx) =>
        scheduleAnnouncement(tx, { message: 'Sample', by_im: false }),
      );
      return { params: { announcementId: id } };
    },
  },
};
