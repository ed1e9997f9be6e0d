import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { paginateListObjectsV2, S3, type CompletedPart } from '@aws-sdk/client-s3';
import { SECOND } from '#contracts/platform/time.ts';
import type { BucketConfig } from '../config.ts';
import { withStorageErrors, type FileStore, type StoredObject } from './file-store.ts';

// Its notice about its own future releases would be printed by every command.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

const SMALLEST_PART = 16 * 1024 * 1024;
const MAX_PARTS = 10_000;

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
      // A slow download holds its connection, and must not keep an upload waiting.
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });
}

async function putInParts(s3: S3, object: { Bucket: string; Key: string }, path: string): Promise<void> {
  const highWaterMark = Math.max(SMALLEST_PART, Math.ceil((await stat(path)).size / MAX_PARTS));
  const upload = { ...object, UploadId: (await s3.createMultipartUpload(object)).UploadId };
  try {
    const Parts: CompletedPart[] = [];
    for await (const Body of createReadStream(path, { highWaterMark }) as AsyncIterable<Buffer>) {
      const PartNumber = Parts.length + 1;
      Parts.push({ PartNumber, ETag: (await s3.uploadPart({ ...upload, PartNumber, Body })).ETag });
    }
    await s3.completeMultipartUpload({ ...upload, MultipartUpload: { Parts } });
  } catch (error) {
    await s3.abortMultipartUpload(upload).catch(() => {});
    throw error;
  }
}

const clients = new WeakMap<BucketConfig, S3>();

export function bucketStore(config: BucketConfig, folder: string): FileStore {
  const s3 = clients.get(config) ?? connect(config);
  clients.set(config, s3);
  const [Bucket, Prefix] = [config.name, `${config.prefix}${folder}/`];
  const at = (key: string): { Bucket: string; Key: string } => ({ Bucket, Key: Prefix + key });
  return withStorageErrors(
    {
      async put(key, Body) {
        await s3.putObject({ ...at(key), Body });
      },
      putFile: (key, path) => putInParts(s3, at(key), path),
      read: async (key) => (await s3.getObject(at(key))).Body as Readable,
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
      async remove(key) {
        await s3.deleteObject(at(key));
      },
    },
    (error) => ['NoSuchKey', 'NotFound'].includes((error as Error).name),
  );
}
