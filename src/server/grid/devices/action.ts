import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import type { Line } from '../protocol/lines.ts';
import type { DeviceRow } from './schema.ts';

export interface DeviceCall {
  device: DeviceRow;
  lines: string[][];
  /** The grid that the object is on. A script cannot choose it, and nobody else has the object's key. */
  shard: string | undefined;
}

/** Runs after the commit, for an answer that has to wait for something. */
export type Later = (desk: Desk) => Promise<Line[]>;

/** Runs in the transaction that spends the request's id, so its effects happen once or not at all. */
export type Action = (tx: Tx, call: DeviceCall) => Promise<Line[] | Later>;

export type Actions = Record<string, Action>;
