import type { ServiceCheck } from '#contracts/app/alerts/checks.ts';
import type { WebhookKind } from '#contracts/integrations/webhooks/events.ts';
import { readSetting, writeSetting } from '#server/platform/database/settings.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';

/** The body of a signed webhook. */
export interface Alert {
  id: string;
  type: 'service.failing' | 'service.recovered' | 'ping';
  timestamp: string;
  data: { site: string; url: string; check: ServiceCheck | null; message: string };
}

export interface AlertState {
  /** What the operator was last told is failing. */
  failing: ServiceCheck[];
  unsent: Alert[];
  /** Why the last one sent to this address did not arrive. */
  problem?: { url: string; text: string };
}

export interface AlertChannel {
  kind: WebhookKind;
  url: string;
  secret: string | null;
}

const KEYS = { state: 'operator-alerts', channel: 'operator-alert-channel' };

export async function readAlertState({ db }: Desk): Promise<AlertState> {
  return JSON.parse((await readSetting(db, KEYS.state)) ?? '{"failing":[],"unsent":[]}') as AlertState;
}

/** Only the sweep writes it, and that runs in one process at a time. */
export function writeAlertState({ db }: Desk, state: AlertState): Promise<void> {
  return writeSetting(db, KEYS.state, JSON.stringify(state));
}

export async function readAlertChannel({ db }: Desk): Promise<AlertChannel | null> {
  return JSON.parse((await readSetting(db, KEYS.channel)) ?? 'null') as AlertChannel | null;
}

export function writeAlertChannel({ db }: Tx, channel: AlertChannel | null): Promise<void> {
  return writeSetting(db, KEYS.channel, JSON.stringify(channel));
}
