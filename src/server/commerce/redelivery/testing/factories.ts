import { randomUUID } from 'node:crypto';
import { ok } from '#server/support/tickets/testing/factories.ts';
import type { TestDesk } from '#server/testing/desk.ts';
import type { TestBrand } from '#server/testing/factories.ts';
import { pairBoxByHand } from '../../boxes/testing/factories.ts';

/** A box that has reported these items, and that gives nothing unless the test says so. */
export async function stockBoxByHand(t: TestDesk, brand: TestBrand, names = ['Sample Dress']) {
  const box = await pairBoxByHand(t, brand, 'delivery-box');
  const head = ['box', randomUUID(), names.length, 0];
  await box.call('report', [head, ['from', 0], ...names.map((name) => ['item', name, 1])]);
  return {
    ...box,
    report: async (...lines: string[][]) => (await box.call('report', [head, ...lines])).lines.slice(1),
  };
}

export const allowSelfService = ({ owner, path }: TestBrand, more: object = {}) =>
  ok(owner.patch(`${path}/commerce-settings`, { self_service_enabled: true, ...more }));
