import { NOTICE_DAYS } from '#contracts/identity/auth/notice.ts';
import { DAY, later } from '#contracts/platform/time.ts';
import { operatorIds, runsDesk } from '#server/identity/auth/operators.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { logAct } from '../operator/log.ts';

export const endOfNotice = ({ clock }: Desk): Date => later(clock.now(), NOTICE_DAYS * DAY);

/** Logs a cancellation, and rings the bell of those who run the desk if it was the holder who objected. */
export async function logCancellation(
  tx: Tx,
  by: UserRow,
  deed: string,
): Promise<{ success: true; message: string }> {
  if (!runsDesk(by)) {
    await notify(tx, await operatorIds(tx), {
      kind: 'operator.recovery_cancelled',
      values: { by: by.avatar_name, deed },
      link: '/operator?tab=log',
      severity: 'warning',
    });
  }
  return logAct(tx, by, deed);
}
