import { expect } from 'vitest';
import { WEBHOOK_EVENTS, type WebhookKind } from '#contracts/integrations/webhooks/events.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import type { TestBrand } from '#server/testing/factories.ts';

const ADDRESSES = {
  signed: 'https://hooks.example.com/rezdesk?from=test',
  discord: 'https://discord.com/api/webhooks/123/sample-token',
};

/** Start the receiver first. `log` is its delivery log, oldest first, and `expectLog` waits for that to match. */
export async function makeWebhook(
  brand: TestBrand,
  kind: WebhookKind,
  settings: object = {},
  by = brand.owner,
) {
  const body = { kind, name: 'Sample', url: ADDRESSES[kind], events: WEBHOOK_EVENTS, ...settings };
  const { webhook, secret } = await ok(by.post(`${brand.path}/webhooks`, body));
  const path = `${brand.path}/webhooks/${webhook.id}`;
  const log = async (): Promise<any[]> =>
    (await ok(brand.owner.get(`${path}/deliveries`))).deliveries.reverse();
  return {
    id: webhook.id as number,
    secret: secret as string,
    path,
    log,
    expectLog: (...entries: object[]) =>
      expect.poll(log, { timeout: 8000, interval: 10 }).toMatchObject(entries),
    test: () => ok(brand.owner.post(`${path}/test`)),
    record: async () =>
      (await ok(brand.owner.get(`${brand.path}/webhooks`))).webhooks.find(({ id }: any) => id === webhook.id),
  };
}

export const DELIVERED = { state: 'delivered' };
export const delivered = (count: number) => Array.from({ length: count }, () => DELIVERED);
