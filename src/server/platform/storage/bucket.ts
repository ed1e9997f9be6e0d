import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { paginateListObjectsV2, S3, type CompletedPart } from '@aws-sdk/client-s3';
import { SECOND } from '#contracts/platform/time.ts';
import type { BucketConfig } from '../config.ts';
import { withStorageErrors, type FileStore, type StoredObject } from './file-store.ts';

// Its notice about its own future releases would be printed by every command.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

const SMALLEST_PART = 16 * 1024 * 1024;
const MAX_PARTS = 10_000;
const READ_BYTES = 1024 * 1024;

export function connect({
  endpoint,
  region,
  accessKeyId,
  secretAccessKey,
}: Omit<BucketConfig, 'name' | 'prefix'>): S3 {
  return new S3({
    endpoint,
    region,
    // Left to itself, the client would look for keys in the home folder and at the cloud's metadata address.
    credentials: { accessKeyId, secretAccessKey },
    defaultsMode: 'standard',
    forcePathStyle: endpoint !== undefined,
    // Many compatible servers do not know Amazon's newer checksums.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    maxAttempts: 2,
    requestHandler: {
      connectionTimeout: 3 * SECOND,
      socketTimeout: 15 * SECOND,
      // A burst of downloads must not keep an upload waiting.
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });
}

/** Returns the new version's id, on a versioned bucket. */
async function putInParts(s3: S3, object: Address, path: string): Promise<string | undefined> {
  const highWaterMark = Math.max(SMALLEST_PART, Math.ceil((await stat(path)).size / MAX_PARTS));
  const upload = { ...object, UploadId: (await s3.createMultipartUpload(object)).UploadId };
  try {
    const Parts: CompletedPart[] = [];
    for await (const Body of createReadStream(path, { highWaterMark }) as AsyncIterable<Buffer>) {
      const PartNumber = Parts.length + 1;
      Parts.push({ PartNumber, ETag: (await s3.uploadPart({ ...upload, PartNumber, Body })).ETag });
    }
    return (await s3.completeMultipartUpload({ ...upload, MultipartUpload: { Parts } })).VersionId;
  } catch (error) {
    await s3.abortMultipartUpload(upload).catch(() => {});
    throw error;
  }
}

type Address = { Bucket: string; Key: string };

/** A range at a time, each read to its end: a store drops a connection whose reader pauses. */
async function readInRanges(s3: S3, object: Address): Promise<Readable> {
  const readFrom = async (start: number): Promise<{ bytes: Uint8Array; size: number }> => {
    const { Body, ContentRange } = await s3.getObject({
      ...object,
      Range: `bytes=${start}-${start + READ_BYTES - 1}`,
    });
    const bytes = (await Body?.transformToByteArray()) ?? new Uint8Array();
    return { bytes, size: Number(ContentRange?.split('/')[1] ?? bytes.length) };
  };
  const first = await readFrom(0);
  async function* ranges(): AsyncGenerator<Uint8Array> {
    yield first.bytes;
    for (let start = first.bytes.length; start < first.size; start += READ_BYTES)
      yield (await readFrom(start)).bytes;
  }
  return Readable.from(ranges(), { objectMode: false });
}

async function removeVersions(s3: S3, object: Address, { keepsLatest = false } = {}): Promise<void> {
  const { Versions = [], DeleteMarkers = [] } = await s3.listObjectVersions({
    Bucket: object.Bucket,
    Prefix: object.Key,
  });
  for (const { Key, VersionId, IsLatest } of [...Versions, ...DeleteMarkers])
    if (Key === object.Key && !(keepsLatest && IsLatest)) await s3.deleteObject({ ...object, VersionId });
}

/** On a versioned bucket a plain delete only hides the object, so each version is deleted by its id. */
async function removeForGood(s3: S3, object: Address): Promise<void> {
  if ((await s3.deleteObject(object)).DeleteMarker) await removeVersions(s3, object);
}

/** A versioned bucket would keep every earlier state of a file that is written each minute. */
async function replaceFile(s3: S3, object: Address, path: string): Promise<void> {
  const versionId = await putInParts(s3, object, path);
  // The file is stored, even if the operator has forbidden our key to touch versions.
  if (versionId && versionId !== 'null')
    await removeVersions(s3, object, { keepsLatest: true }).catch(() => {});
}

const clients = new WeakMap<BucketConfig, S3>();

export function bucketStore(config: BucketConfig, folder: string): FileStore {
  const s3 = clients.get(config) ?? connect(config);
  clients.set(config, s3);
  const [Bucket, Prefix] = [config.name, `${config.prefix}${folder}/`];
  const at = (key: string): Address => ({ Bucket, Key: Prefix + key });
  return withStorageErrors(
    {
      async put(key, Body) {
        await s3.putObject({ ...at(key), Body });
      },
      putFile: (key, path) => replaceFile(s3, at(key), path),
      read: (key) => readInRanges(s3, at(key)),
      sizeOf: async (key) => (await s3.headObject(at(key))).ContentLength,
      async list() {
        const found: StoredObject[] = [];
        for await (const page of paginateListObjectsV2({ client: s3 }, { Bucket, Prefix })) {
          for (const { Key = '', Size = 0 } of page.Contents ?? []) {
            found.push({ key: Key.slice(Prefix.length), bytes: Size });
          }
        }
        return found;
      },
      remove: (key) => removeForGood(s3, at(key)),
    },
    (error) => ['NoSuchKey', 'NotFound'].includes((error as Error).name),
  );
}
