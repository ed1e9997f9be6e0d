import type { Desk } from '#server/platform/desk/desk.ts';
import { Refusal } from '#server/platform/refusal.ts';

export function requireBilling({ config }: Desk): void {
  if (!config.billing)
    throw new Refusal(404, 'billing_off', 'This desk has no wallets or plans. Everything is free.');
}
