import { createHash } from 'node:crypto';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { randomKey } from '../crypto.ts';
import { StorageError } from '../storage/file-store.ts';

export interface Spooled {
  bytes: number;
  /** SHA-256, in hexadecimal. */
  digest: string;
  read: () => Promise<Buffer>;
  /** Reads from a position, and returns the part of `buffer` that was filled. */
  readInto: (buffer: Buffer, from: number) => Promise<Buffer>;
}

const diskFailed = (error: unknown): never => {
  throw new StorageError(error, false);
};

/** Holds one request's files on disk, so that neither a slow sender nor a wait for the decoder holds memory. */
export class Spool {
  private readonly handles: FileHandle[] = [];

  private isCleared = false;

  constructor(private readonly folder: string) {}

  /** Reads `content` to its end, even if the disk fails. */
  async add(content: AsyncIterable<Buffer>): Promise<Spooled> {
    const hash = createHash('sha256');
    let bytes = 0;
    let written = this.create();
    await written.catch(() => {});
    for await (const chunk of content) {
      hash.update(chunk);
      bytes += chunk.length;
      written = written.then(async (handle) => (await handle.appendFile(chunk), handle));
      await written.catch(() => {});
    }
    const handle = await written.catch(diskFailed);
    const readInto: Spooled['readInto'] = async (buffer, from) =>
      buffer.subarray(0, (await handle.read(buffer, 0, buffer.length, from).catch(diskFailed)).bytesRead);
    return { bytes, digest: hash.digest('hex'), read: () => readInto(Buffer.alloc(bytes), 0), readInto };
  }

  async clear(): Promise<void> {
    this.isCleared = true;
    await Promise.allSettled(this.handles.splice(0).map((handle) => handle.close()));
  }

  /** The file loses its name at once, so not even a crash leaves it behind. */
  private async create(): Promise<FileHandle> {
    const path = join(this.folder, `upload-${randomKey()}.tmp`);
    const handle = await open(path, 'wx+', 0o600);
    this.handles.push(handle);
    await unlink(path);
    if (this.isCleared) await this.clear();
    return handle;
  }
}
