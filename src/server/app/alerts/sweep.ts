import type { ServiceCheck } from '#contracts/app/alerts/checks.ts';
import { DAY, later } from '#contracts/platform/time.ts';
import { findOperator, operatorIds } from '#server/identity/auth/operators.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { sendLive } from '#server/platform/live/live-channel.ts';
import { failingChecks } from './checks.ts';
import { makeAlert, sendAlert } from './send.ts';
import { readAlertChannel, readAlertState, writeAlertState, type Alert } from './state.ts';

const ALL_CLEAR: Record<ServiceCheck, string> = {
  relay: 'The relay is back. Codes and IMs are being sent again.',
  terminal: 'The payment terminal is back, and takes payments again.',
  backups: 'Backups work again.',
  disk: "The desk's disk has room again.",
};

/** An alert that has waited longer is no longer news. */
const KEEP_TRYING = DAY;

async function ringBell(tx: Tx, { type, data: { check, message } }: Alert): Promise<void> {
  const ids = await operatorIds(tx);
  sendLive(
    tx,
    ids.map((id) => `user:${id}` as const),
    { type: 'operator' },
  );
  const isFailing = type === 'service.failing';
  // A backup that fails has rung it already.
  if (isFailing && check === 'backups') return;
  await notify(tx, ids, {
    kind: 'operator.alert',
    values: { message },
    link: '/operator?tab=objects',
    severity: isFailing ? 'critical' : 'info',
  });
}

/** Tells the operator once when something starts to fail, and once when it is over. */
export async function sweepServiceChecks(desk: Desk): Promise<void> {
  if (!(await findOperator(desk))) return;
  const [state, now] = [await readAlertState(desk), await failingChecks(desk)];
  const failing = now.map(({ check }) => check);
  const alerts: Alert[] = [];
  for (const { check, text } of now)
    if (!state.failing.includes(check)) alerts.push(await makeAlert(desk, 'service.failing', check, text));
  for (const check of state.failing)
    if (!failing.includes(check))
      alerts.push(await makeAlert(desk, 'service.recovered', check, ALL_CLEAR[check]));
  if (alerts.length === 0) return;
  await transact(desk, async (tx) => {
    await writeAlertState(tx, { ...state, failing, unsent: [...state.unsent, ...alerts] });
    for (const alert of alerts) await ringBell(tx, alert);
  });
}

/** Sends them in order. One that may yet arrive holds up the rest until the next minute. */
export async function sweepUnsentAlerts(desk: Desk): Promise<void> {
  let state = await readAlertState(desk);
  for (const alert of state.unsent) {
    const channel = await readAlertChannel(desk);
    let mayYetArrive = false;
    if (channel && later(new Date(alert.timestamp), KEEP_TRYING) > desk.clock.now()) {
      const { verdict, problem } = await sendAlert(desk, channel, alert);
      mayYetArrive = verdict === 'retry' || verdict === 'wait';
      state = { ...state, problem: problem ? { url: channel.url, text: problem } : undefined };
    }
    if (!mayYetArrive) state = { ...state, unsent: state.unsent.slice(1) };
    await writeAlertState(desk, state);
    if (mayYetArrive) return;
  }
}
