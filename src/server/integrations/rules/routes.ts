import { changeBrand } from '#server/brands/brand/change-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { forbidden } from '#server/platform/refusal.ts';
import {
  addRule,
  changeRule,
  deleteRule,
  idleHoursOf,
  namesFor,
  requireRule,
  rulesOf,
} from './edit-rules.ts';
import { dismissFailures } from './failures.ts';
import { previewRule } from './preview.ts';
import { settleConditions } from './settle-values.ts';

export function ruleRoutes(route: Router): void {
  route('GET /brands/:brandId/rules', async ({ desk, caller }) => ({
    rules: await rulesOf(desk, caller.brand.id),
  }));

  route('POST /brands/:brandId/rules', async ({ desk, caller, body, idempotency }) => {
    const ruleId = await once(desk, idempotency, (outer) =>
      changeBrand(outer, caller, 'rules', (tx, actor) => addRule(tx, actor, body)),
    );
    return { success: true, message: 'Rule added', rule: await requireRule(desk, caller.brand.id, ruleId) };
  });

  route('POST /brands/:brandId/rules/preview', async ({ desk, caller: { brand }, body }) => {
    const conditions = settleConditions(
      await namesFor(desk, brand.id, body.conditions),
      body.conditions ?? [],
    );
    const { tried, matched } = await previewRule(desk, brand, {
      trigger: body.trigger,
      after_hours: idleHoursOf(body),
      conditions,
    });
    return {
      tried,
      tickets: matched.map(({ ticket, customer }) => ({
        ...ticket,
        customer_avatar_name: customer.avatar_name,
      })),
    };
  });

  for (const method of ['PUT', 'PATCH'] as const) {
    route(`${method} /brands/:brandId/rules/:ruleId`, async ({ desk, caller, params: { ruleId }, body }) => {
      if (caller.isReadOnly && (body.enabled !== false || Object.keys(body).length > 1))
        throw forbidden('Until this brand is renewed, its rules can only be switched off.');
      await changeBrand(desk, caller, 'rules', (tx, actor) => changeRule(tx, actor, ruleId, body));
      return { success: true, message: 'Rule saved', rule: await requireRule(desk, caller.brand.id, ruleId) };
    });
  }

  route('DELETE /brands/:brandId/rules/:ruleId', async ({ desk, caller, params }) => {
    await changeBrand(desk, caller, 'rules', (tx, actor) => deleteRule(tx, actor, params.ruleId));
    return { success: true, message: 'Rule deleted' };
  });

  route('DELETE /brands/:brandId/rules/:ruleId/failures', async ({ desk, caller, params }) => {
    await changeBrand(desk, caller, 'rules', async (tx, { brand }) =>
      dismissFailures(tx, (await requireRule(tx, brand.id, params.ruleId)).id),
    );
    return { success: true, message: 'Failures dismissed' };
  });
}
