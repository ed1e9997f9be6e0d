import { ok } from '#server/support/tickets/testing/factories.ts';
import type { TestBrand } from '#server/testing/factories.ts';

export const SAMPLE_RULE = {
  name: 'Sample rule',
  trigger: 'ticket.created',
  conditions: [],
  actions: [{ type: 'add_tag', value: 'sample' }],
};

export async function makeRule({ owner, path }: TestBrand, fields: object = {}) {
  const { rule } = await ok(owner.post(`${path}/rules`, { ...SAMPLE_RULE, ...fields }));
  return { ...rule, path: `${path}/rules/${rule.id}` };
}

export const when = (field: string, op: string, value: unknown) => ({ field, op, value });
export const act = (type: string, value?: unknown) => ({ type, value });
