import type { BoxKind } from '#contracts/grid/devices/kinds.ts';
import { pairByHand } from '#server/grid/devices/testing/device.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import type { Client } from '#server/testing/client.ts';
import type { TestDesk } from '#server/testing/desk.ts';
import type { TestBrand } from '#server/testing/factories.ts';

export async function boxCode(brand: TestBrand, kind: BoxKind, by: Client = brand.owner): Promise<string> {
  return (await ok(by.post(`${brand.path}/pairing-codes`, { kind: kind.replace('-', '_') }))).code;
}

export async function pairBoxByHand(t: TestDesk, brand: TestBrand, kind: BoxKind, owner = brand.owner.uuid) {
  return pairByHand(t, kind, await boxCode(brand, kind), owner);
}
