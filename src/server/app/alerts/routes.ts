import { acceptAddress } from '#server/integrations/webhooks/addresses.ts';
import { newSecret } from '#server/integrations/webhooks/signature.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { conflict } from '#server/platform/refusal.ts';
import { logAct } from '../operator/log.ts';
import { makeAlert, sendAlert } from './send.ts';
import { readAlertChannel, readAlertState, writeAlertChannel } from './state.ts';

export function alertRoutes(route: Router): void {
  route('GET /operator/alerts', async ({ desk }) => {
    const [channel, { problem }] = [await readAlertChannel(desk), await readAlertState(desk)];
    return {
      channel: channel && { kind: channel.kind, host: new URL(channel.url).host },
      problem: problem && problem.url === channel?.url ? problem.text : null,
    };
  });

  route('PUT /operator/alerts', ({ desk, caller, body: { kind, url } }) => {
    const channel = { kind, url: acceptAddress(kind, url), secret: kind === 'signed' ? newSecret() : null };
    return transact(desk, async (tx) => {
      await writeAlertChannel(tx, channel);
      return {
        ...(await logAct(tx, caller.user, `Had alerts sent to ${new URL(channel.url).host}`)),
        secret: channel.secret,
      };
    });
  });

  route('DELETE /operator/alerts', ({ desk, caller }) =>
    transact(desk, async (tx) => {
      await writeAlertChannel(tx, null);
      return logAct(tx, caller.user, 'Stopped sending alerts outside the desk');
    }),
  );

  route('POST /operator/alerts/test', async ({ desk, caller }) => {
    const channel = await readAlertChannel(desk);
    if (!channel) throw conflict('Give an address for alerts first.');
    const alert = await makeAlert(desk, 'ping', null, 'Alerts about this help desk will arrive here.');
    const { problem } = await sendAlert(desk, channel, alert);
    if (problem) throw conflict(`The test did not arrive. ${problem}`, 'not_delivered');
    return transact(desk, (tx) => logAct(tx, caller.user, 'Sent a test alert'));
  });
}
