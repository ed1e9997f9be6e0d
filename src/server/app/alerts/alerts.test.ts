import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { MINUTE } from '#contracts/platform/time.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { signatureHeaders } from '#server/integrations/webhooks/signature.ts';
import { startReceiver } from '#server/integrations/webhooks/testing/receiver.ts';
import { writeSetting } from '#server/platform/database/settings.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeOperator, makeUser, markRelayOnline } from '#server/testing/factories.ts';
import { forgetBackupState, STATE } from '../backups/state.ts';

const t = useDesk({ perTest: true, env: { BILLING: 'on', LOW_DISK_MB: '0' } });

async function scene(kind: string, url: string) {
  const [receiver, operator] = [await startReceiver(), await makeOperator(t)];
  await markRelayOnline(t);
  const { secret } = await ok(operator.put('/operator/alerts', { kind, url }));
  return { receiver, operator, secret };
}

const hearFrom = (kind: 'relay' | 'terminal', last_seen_at: Date) =>
  t.db.update(devices).set({ last_seen_at }).where(eq(devices.kind, kind));

test('each failure is told once, shown and answered 503, and then gets its all-clear', async () => {
  const { receiver, operator, secret } = await scene('signed', 'https://hooks.example.com/secret-path');
  const merchant = await makeUser(t);
  const [now, longAgo] = [t.clock.now(), new Date(0)];
  await t.db.insert(devices).values({
    kind: 'terminal',
    owner_uuid: operator.uuid,
    key: 'sample',
    paired_at: now,
    last_seen_at: now,
  });
  const breaks = {
    relay: (isBroken: boolean) => hearFrom('relay', isBroken ? longAgo : now),
    terminal: (isBroken: boolean) => hearFrom('terminal', isBroken ? longAgo : now),
    backups: (isBroken: boolean) =>
      isBroken
        ? writeSetting(t.db, STATE.failure, JSON.stringify({ at: now, reason: 'Sample' }))
        : forgetBackupState(t.db),
    disk: async (isBroken: boolean) => (t.desk.config.lowDiskBytes = isBroken ? Number.MAX_SAFE_INTEGER : 0),
  };
  for (const [check, setBroken] of Object.entries(breaks)) {
    for (const isBroken of [true, false]) {
      await setBroken(isBroken);
      const { status, body } = await t.client().get('/healthz/service', { accept: 'text/html' });
      expect([status, body.failing]).toEqual(isBroken ? [503, [check]] : [200, []]);
      expect((await t.client().get('/healthz')).status).toBe(200);
      expect((await ok(operator.get('/api/notices'))).alerts).toMatchObject(isBroken ? [{ check }] : []);
      expect((await ok(merchant.get('/api/notices'))).alerts).toEqual([]);
      await t.sweep();
      await t.sweep();
    }
    const told = receiver.received.splice(0);
    expect(told.map(({ json }) => [json.type, json.data.check])).toEqual([
      ['service.failing', check],
      ['service.recovered', check],
    ]);
    const { headers, body } = told[0]!;
    expect(headers).toMatchObject(signatureHeaders([secret], String(headers['webhook-id']), now, body));
  }
  expect(JSON.stringify([await ok(operator.get('/operator/alerts')), await operator.deeds()])).not.toContain(
    'secret-path',
  );
});

test('alerts wait in order for a Discord that is down, and revoking a dead relay is no all-clear', async () => {
  const { receiver, operator } = await scene('discord', 'https://discord.com/api/webhooks/123/sample');
  receiver.answerWith(500);
  t.clock.advance(5 * MINUTE);
  await t.sweep();
  expect((await ok(operator.get('/operator/alerts'))).problem).toBe('The receiver answered 500.');
  await t.expectRefusal(409, () => operator.post('/operator/alerts/test'));
  await ok(operator.delete('/operator/objects/1'));
  await t.sweep();
  expect((await t.client().get('/healthz/service')).status).toBe(503);

  await markRelayOnline(t);
  receiver.answerWith(204);
  receiver.received.length = 0;
  await t.sweep();
  await ok(operator.post('/operator/alerts/test'));
  expect(receiver.received.map(({ json }) => json.embeds[0].title)).toEqual(['Alert', 'All clear', 'Test']);
  expect((await ok(operator.get('/operator/alerts'))).problem).toBeNull();

  await t.expectRefusal(400, () =>
    operator.put('/operator/alerts', { kind: 'discord', url: 'https://hooks.example.com/' }),
  );
  await ok(operator.delete('/operator/alerts'));
  await t.expectRefusal(409, () => operator.post('/operator/alerts/test'));
  expect(await operator.deeds()).toEqual([
    'Stopped sending alerts outside the desk',
    'Sent a test alert',
    'Revoked relay #1',
    'Had alerts sent to discord.com',
  ]);
});
