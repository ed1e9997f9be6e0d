import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '#contracts/platform/time.ts';
import { loadConfig, type BucketConfig } from '#server/platform/config.ts';
import { bucketStore, connect } from '#server/platform/storage/bucket.ts';
import { startBucket } from './support/bucket.ts';
import type { Stage } from './support/stage.ts';

/** The desk's file store on a real bucket, in the ways that buckets are really set up and read. */
export async function bucket(stage: Stage): Promise<void> {
  const settings = await startBucket(stage);
  const configWith = (more: Record<string, string> = {}): BucketConfig =>
    loadConfig({ ...settings, ...more }).bucket as BucketConfig;
  const config = configWith();
  const [store, s3, Bucket] = [bucketStore(config, 'files'), connect(config), config.name];

  const image = randomBytes(9_000_001);
  await store.put('image', image);
  const download = await store.read('image');
  await sleep((stage.isShort ? 17 : 70) * SECOND);
  assert(image.equals(await buffer(download)));
  console.log('A reader who pauses gets the whole file.');

  const S3_ENDPOINT = `${settings.S3_ENDPOINT}/${Bucket}`;
  await connect({ ...config, endpoint: S3_ENDPOINT }).putObject({
    Bucket,
    Key: `${config.prefix}backups/earlier`,
    Body: 'kept',
  });
  assert.deepEqual(await bucketStore(configWith({ S3_ENDPOINT }), 'backups').list(), [
    { key: 'earlier', bytes: 4 },
  ]);
  console.log("An endpoint that ends in the bucket's name lists what was stored through it.");

  await s3.putBucketVersioning({ Bucket, VersioningConfiguration: { Status: 'Enabled' } });
  for (const key of ['erased', 'erased', 'erased-not']) await store.put(key, Buffer.from(key));
  await store.remove('erased');
  const { Versions = [], DeleteMarkers = [] } = await s3.listObjectVersions({
    Bucket,
    Prefix: `${config.prefix}files/erased`,
  });
  assert.deepEqual(
    [...Versions, ...DeleteMarkers].map(({ Key }) => Key),
    [`${config.prefix}files/erased-not`],
  );
  console.log('A versioned bucket keeps no version of a removed file.');

  const draft = join(await stage.folder(), 'draft');
  for (const state of ['earlier', 'latest']) {
    await writeFile(draft, state);
    await store.putFile('rewritten', draft);
  }
  const kept = await s3.listObjectVersions({ Bucket, Prefix: `${config.prefix}files/rewritten` });
  assert.equal(kept.Versions?.length, 1);
  assert.equal(String(await buffer(await store.read('rewritten'))), 'latest');
  console.log('It keeps only the latest version of a file that is written again.');
}
