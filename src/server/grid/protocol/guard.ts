import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { id, integer } from '#contracts/platform/fields.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { unauthorized } from '#server/platform/refusal.ts';
import { uuidField } from './lines.ts';

/** Who a request says it is from. The signature covers the body too, so only `verifyDevice` makes it a fact. */
export interface DeviceClaim {
  principal: string;
  version: number;
  deviceId: number;
  action: string;
  unixTime: number;
  requestId: string;
  /** The signed fields, as they were sent. */
  envelope: string;
  signature: string;
}

declare module '#server/platform/http/router.ts' {
  interface Callers {
    device: DeviceClaim;
  }
}

const header = z.tuple([integer(0), id, z.string(), integer(0), uuidField, z.string()]);

export async function admitDevice(_desk: Desk, request: FastifyRequest): Promise<DeviceClaim> {
  const fields = String(request.headers['x-rezdesk-signed']).split('|');
  const parsed = header.safeParse(fields);
  if (!parsed.success) throw unauthorized('This request is not signed by an in-world object.');
  const [version, deviceId, action, unixTime, requestId, signature] = parsed.data;
  const envelope = fields.slice(0, -1).join('|');
  return {
    principal: `device:${deviceId}`,
    version,
    deviceId,
    action,
    unixTime,
    requestId,
    envelope,
    signature,
  };
}
