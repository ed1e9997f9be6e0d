import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { packagePath } from '#server/platform/package-root.ts';
import { until, type Stage } from '../support/stage.ts';

const PASSWORD = 'Sample-Password';

const member = (name: string, value: string): string =>
  `<member><name>${name}</name><value><string>${value}</string></value></member>`;
const WRONG_PASSWORD = `<?xml version="1.0"?><methodResponse><params><param><value><struct>${member('login', 'false')}${member('reason', 'key')}${member('message', 'No')}</struct></value></param></params></methodResponse>`;

/** A login server on loopback, with a certificate that it signed itself. It turns every login down. */
async function startLoginServer(
  stage: Stage,
): Promise<{ url: string; certificate: string; logins: string[] }> {
  const folder = await stage.folder();
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key -out cert -subj /CN=sample -addext subjectAltName=IP:127.0.0.1';
  await promisify(execFile)('openssl', request.split(' '), { cwd: folder });
  const [certificate, logins] = [join(folder, 'cert'), [] as string[]];
  const server = createServer(
    { key: await readFile(join(folder, 'key')), cert: await readFile(certificate) },
    (login, answer) => {
      void text(login).then((body) => {
        logins.push(body);
        answer.end(WRONG_PASSWORD);
      });
    },
  ).listen(0, '127.0.0.1');
  stage.defer(() => server.close());
  await once(server, 'listening');
  return { url: `https://127.0.0.1:${(server.address() as AddressInfo).port}/`, certificate, logins };
}

/** Runs the desk's own command as a merchant would: in an empty home, with nothing but Node and the desk. */
export async function packedProgram(stage: Stage, command: string): Promise<void> {
  const [HOME, grid] = [await stage.folder(), await startLoginServer(stage)];
  const [program = '', ...words] = command.split(' ');

  async function runUntil(says: RegExp, more: Record<string, string>): Promise<void> {
    const account = { REZDESK_AVATAR_NAME: 'Sample Support', REZDESK_AVATAR_PASSWORD: PASSWORD };
    const quiet = { npm_config_audit: 'false', npm_config_update_notifier: 'false' };
    const env = { PATH: process.env.PATH, HOME, TMPDIR: HOME, ...account, ...quiet, ...more };
    const child = spawn(program, [...words, '--grid', grid.url], { cwd: HOME, env, detached: true });
    let [output, hasEnded] = ['', false];
    const closed = once(child, 'close').then(() => (hasEnded = true));
    const kill = (): unknown => hasEnded || !child.pid || process.kill(-child.pid, 'SIGKILL');
    stage.defer(kill);
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (data: Buffer) => (output += data.toString()));
    await until(`it says ${says}`, () => hasEnded || /Not logged in|refused/.test(output));
    if (/Not logged in/.test(output)) kill();
    await closed;
    assert.match(output, says);
  }

  // Not even the switch that Node has for it turns the check off.
  await runUntil(/self.signed certificate/, { NODE_TLS_REJECT_UNAUTHORIZED: '0' });
  assert.equal(grid.logins.length, 0, 'A bad certificate received a login');
  await runUntil(/refused that name and password/, { NODE_EXTRA_CA_CERTS: grid.certificate });
  assert.equal(grid.logins.length, 1);
  assert.ok(grid.logins[0]?.includes(createHash('md5').update(PASSWORD).digest('hex')));

  const [installed = ''] = await readdir(join(HOME, '.npm/_npx'));
  const packages = await readdir(join(HOME, '.npm/_npx', installed, 'node_modules'));
  assert.deepEqual(
    packages.filter((name) => !name.startsWith('.')),
    ['rezdesk-avatar'],
  );
  assert.doesNotMatch(await readFile(packagePath('package-lock.json'), 'utf8'), /@caspertech|xmlrpc/);
  console.log(
    'The command ran the packed program. It sent its login to a trusted certificate, and nothing to a bad one.',
  );
}
