import { randomUUID } from 'node:crypto';
import { NULL_KEY } from '../lsl/values.ts';
import { INTEGERS } from './vocabulary.ts';

export const FULL_PERMISSIONS = INTEGERS.PERM_COPY | INTEGERS.PERM_MODIFY | INTEGERS.PERM_TRANSFER;

/** Something in an object's contents, other than a script. */
export interface InventoryItem {
  type: number;
  asset: string;
  /** Its owner's. */
  permissions: number;
  /** What a script reads in a notecard. Without them, it gets no answer. */
  lines?: string[];
}

export function box(permissions: number = FULL_PERMISSIONS): InventoryItem {
  return { type: INTEGERS.INVENTORY_OBJECT, asset: randomUUID(), permissions };
}

/** One without text has never been saved. One with an item embedded in it reads as empty. */
export function notecard(
  text?: string,
  { embeds = false, permissions = FULL_PERMISSIONS }: { embeds?: boolean; permissions?: number } = {},
): InventoryItem {
  const asset = text === undefined ? NULL_KEY : randomUUID();
  return { type: INTEGERS.INVENTORY_NOTECARD, asset, permissions, lines: embeds ? [] : text?.split('\n') };
}
