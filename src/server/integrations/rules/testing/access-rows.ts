import type { AccessRows, Scene } from '#server/testing/access.ts';
import { makeRule, SAMPLE_RULE } from './factories.ts';

// Switched off, so that it leaves the other rows' tickets alone.
const OFF = { ...SAMPLE_RULE, enabled: false };

const onRule =
  (body?: object) =>
  async ({ brand }: Scene) => ({ params: { ruleId: (await makeRule(brand, OFF)).id }, body });

export const rows: AccessRows = {
  'GET /brands/:brandId/rules': { allowed: 'manager' },
  'POST /brands/:brandId/rules': { allowed: 'manager', prepare: () => ({ body: OFF }) },
  'POST /brands/:brandId/rules/preview': { allowed: 'manager', prepare: () => ({ body: OFF }) },
  'PUT /brands/:brandId/rules/:ruleId': { allowed: 'manager', prepare: onRule(OFF) },
  'PATCH /brands/:brandId/rules/:ruleId': { allowed: 'manager', prepare: onRule({ enabled: false }) },
  'DELETE /brands/:brandId/rules/:ruleId': { allowed: 'manager', prepare: onRule() },
  'DELETE /brands/:brandId/rules/:ruleId/failures': { allowed: 'manager', prepare: onRule() },
};
