import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { reasonOf } from '#server/platform/log.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import {
  createChecksum,
  FORMAT,
  MANIFEST,
  manifestSchema,
  SEAL,
  type Entry,
  type Manifest,
  type OnProgress,
} from './format.ts';

/** Far above any entry that we write, so that a damaged size cannot fill the memory. */
const MAX_ENTRY_BYTES = 512 * 1024 * 1024;

const damaged = (path: string, why: string): StartupError =>
  new StartupError(`${path} is damaged, or is not a Rezdesk backup: ${why}. Nothing was changed.`);

async function* readTar(path: string): AsyncGenerator<Entry> {
  const tar = (await import('tar-stream')).default.extract();
  const file = createReadStream(path).on('error', (error) => tar.destroy(error));
  try {
    for await (const entry of file.pipe(tar)) {
      const { name, size, type } = entry.header;
      if (type !== 'file' || size > MAX_ENTRY_BYTES) throw new Error('it has an entry of an unknown kind');
      yield { name, bytes: await buffer(entry) };
    }
  } catch (error) {
    if (file.errored) throw new StartupError(`${path} cannot be read: ${reasonOf(file.errored)}.`);
    throw damaged(path, reasonOf(error));
  } finally {
    file.destroy();
  }
}

/** Every entry but the seal. It ends without throwing only if they were all as they were written. */
export async function* readEntries(path: string): AsyncGenerator<Entry> {
  const checksum = createChecksum();
  let isSealed = false;
  for await (const entry of readTar(path)) {
    if (isSealed) throw damaged(path, 'it goes on after its end');
    isSealed = entry.name === SEAL;
    if (!isSealed) {
      checksum.add(entry);
      yield entry;
    } else if (!entry.bytes.equals(checksum.finish())) {
      throw damaged(path, 'its checksum does not match');
    }
  }
  if (!isSealed) throw damaged(path, 'it ends too soon');
}

/** Reads the whole archive, and returns its manifest if it is sound. */
export async function verifyArchive(path: string, report: OnProgress = () => {}): Promise<Manifest> {
  const tally = { rows: 0, files: 0, bytes: 0 };
  let text = 'null';
  for await (const { name, bytes } of readEntries(path)) {
    if (name === MANIFEST) text = bytes.toString();
    tally.bytes += bytes.length;
    report('Checking the backup', tally);
  }
  const found = JSON.parse(text) as Partial<Manifest> | null;
  if ((found?.format ?? 0) > FORMAT) throw madeByNewerRelease(path);
  const { data } = manifestSchema.safeParse(found);
  if (!data) throw damaged(path, 'it has no manifest');
  return data;
}

export const madeByNewerRelease = (path: string): StartupError =>
  new StartupError(`${path} was made by a newer Rezdesk. Restore it with that release or a later one.`);
