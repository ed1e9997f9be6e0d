import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { randomKey } from '#server/platform/crypto.ts';
import { connect } from '#server/platform/storage/bucket.ts';
import { freePort, until, type Stage } from './stage.ts';

const PORTS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);

/** Starts a SeaweedFS of the drill's own, on loopback. Returns the settings of a desk that uses its one bucket. */
export async function startBucket(stage: Stage): Promise<Record<string, string> & { S3_ENDPOINT: string }> {
  const folder = await stage.folder();
  const [accessKeyId, secretAccessKey] = [randomKey(), randomKey()];
  const identity = {
    name: 'desk',
    credentials: [{ accessKey: accessKeyId, secretKey: secretAccessKey }],
    actions: ['Admin'],
  };
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
  const flags: Record<string, string | number | boolean> = {
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 256,
    'volume.max': 32,
    'volume.minFreeSpace': '200MiB',
    'filer.localSocket': join(folder, 'filer.sock'),
    s3: true,
    's3.config': join(folder, 's3.json'),
    's3.localSocket': join(folder, 's3.sock'),
    's3.port.iceberg': 0,
  };
  for (const port of PORTS) flags[port] = await freePort();
  const words = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  const server = spawn(stage.weed, [`-logdir=${folder}`, 'server', ...words], {
    cwd: folder,
    env: { TMPDIR: folder },
    stdio: 'ignore',
  });
  const exited = once(server, 'exit');
  stage.defer(() => (server.kill('SIGKILL'), exited));

  const endpoint = `http://127.0.0.1:${flags['s3.port']}`;
  const s3 = connect({ endpoint, region: 'us-east-1', accessKeyId, secretAccessKey });
  await until('SeaweedFS makes a bucket', () => s3.createBucket({ Bucket: 'desk' }).catch(() => undefined));
  await until('SeaweedFS stores', () =>
    s3.putObject({ Bucket: 'desk', Key: 'ready', Body: 'yes' }).catch(() => undefined),
  );
  s3.destroy();
  return {
    S3_BUCKET: 'desk',
    S3_PREFIX: 'sample',
    S3_ENDPOINT: endpoint,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  };
}
