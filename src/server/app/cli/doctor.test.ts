import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import { eq } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR } from '#contracts/platform/time.ts';
import { noteAddress } from '#server/grid/devices/addresses.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { makeCertificate } from '#server/integrations/webhooks/testing/certificate.ts';
import { testConfig, useDesk } from '#server/testing/desk.ts';
import { markRelayOnline } from '#server/testing/factories.ts';
import { examineAddress, judgeCertificate } from './doctor-address.ts';
import { examineBackupPlace, examineScripts } from './doctor-places.ts';

const t = useDesk();

async function serve(server: http.Server | https.Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test('the address must reach a ready desk, without a redirect, under a certificate that is trusted and not about to end', async () => {
  const desk = await t.app.listen({ host: '127.0.0.1', port: 0 });
  const redirecting = await serve(
    http.createServer((_, response) => response.writeHead(301, { location: `${desk}/healthz` }).end()),
  );
  const selfSigned = await serve(https.createServer(makeCertificate(['127.0.0.1'])));
  expect(await examineAddress(desk)).toMatchObject({ verdict: 'ok' });
  expect(await examineAddress(`http://${redirecting}`)).toMatchObject({
    verdict: 'fail',
    found: expect.stringContaining('301'),
  });
  expect(await examineAddress(`https://${selfSigned}`)).toMatchObject({
    verdict: 'fail',
    found: expect.stringMatching(/^The certificate/),
  });

  const verdictAt = (now: number, to: number) => judgeCertificate({ from: 0, to }, now).verdict;
  expect([
    verdictAt(60 * DAY, 90 * DAY),
    verdictAt(80 * DAY, 90 * DAY),
    verdictAt(8 * HOUR, 12 * HOUR),
  ]).toEqual(['ok', 'warn', 'ok']);
});

test("backups on the data's disk are warned of, and a bucket can hold them alone", async () => {
  expect(await examineBackupPlace(t.desk)).toMatchObject({ verdict: 'warn' });
  const env = { S3_BUCKET: 'sample', S3_ACCESS_KEY_ID: 'a', S3_SECRET_ACCESS_KEY: 'b', S3_HOLDS: 'backups' };
  const config = testConfig({ ...env, BACKUP_DIR: t.desk.config.dataDir });
  expect(config.bucket).toBeUndefined();
  expect(await examineBackupPlace({ ...t.desk, config })).toEqual({
    verdict: 'ok',
    found: 'They are kept in s3://sample/backups/.',
  });
  expect(() => testConfig({ S3_HOLDS: 'backups' })).toThrow(/S3_BUCKET must be set/);
});

test('a change of address is warned of until the objects that hold the old one are gone', async () => {
  await markRelayOnline(t);
  await noteAddress(t.desk);
  expect(await examineScripts(t.desk)).toMatchObject({ verdict: 'ok' });
  t.clock.advance(DAY);
  const moved = { ...t.desk, config: { ...t.desk.config, publicUrl: 'http://localhost:3001' } };
  await noteAddress(moved);
  await markRelayOnline(t);
  expect((await examineScripts(moved)).found).toMatch(/1 rezzed object, .*localhost:3000/);
  await t.db.update(devices).set({ revoked_at: t.clock.now() }).where(eq(devices.id, 1));
  expect(await examineScripts(moved)).toMatchObject({ verdict: 'ok' });
});
