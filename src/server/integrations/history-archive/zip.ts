import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { HISTORY_LIMITS } from '#contracts/integrations/history/rules.ts';
import { plural } from '#contracts/platform/text.ts';
import { isDatabaseOutage } from '#server/platform/database/outage.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { invalid, Refusal } from '#server/platform/refusal.ts';
import type { ImportRow } from '../imports/schema.ts';
import { PART_BYTES, readPart } from '../imports/stored-file.ts';

const MEGABYTE = 1024 * 1024;
/** However small an archive is, it may unpack to this. */
const ALWAYS_ALLOWED = 32 * MEGABYTE;

export const notAnArchive = (): Refusal =>
  invalid(
    'This is not a brand archive. Download one under Export on the other desk, and upload that ZIP file.',
    'files',
  );

class StoredReader extends yauzl.RandomAccessReader {
  /** The list of files is read in many small pieces. */
  private last?: { position: number; part: Promise<Buffer> };

  constructor(
    private readonly desk: Desk,
    private readonly file: ImportRow,
  ) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(this.range(start, end), { objectMode: false });
  }

  private async *range(start: number, end: number): AsyncGenerator<Buffer> {
    for (
      let position = Math.floor(start / PART_BYTES);
      position * PART_BYTES < Math.min(end, this.file.bytes);
      position++
    ) {
      if (this.last?.position !== position)
        this.last = { position, part: readPart(this.desk, this.file.id, position) };
      yield (await this.last.part).subarray(
        Math.max(0, start - position * PART_BYTES),
        end - position * PART_BYTES,
      );
    }
  }
}

export interface Zip {
  /** By name without folders or extension, since unpacking and packing again can add a folder. */
  sizeOf: (name: string) => number | undefined;
  stream: (name: string) => AsyncGenerator<Buffer>;
  read: (name: string) => Promise<Buffer>;
}

/** The library's own errors are the file's fault. */
function damaged(error: unknown): never {
  throw error instanceof Refusal || isDatabaseOutage(error)
    ? error
    : invalid('This ZIP file is damaged or incomplete. Download it again.', 'files');
}

const roomOf = (packedBytes: number): number =>
  Math.min(
    HISTORY_LIMITS.unpackedMegabytes * MEGABYTE,
    Math.max(ALWAYS_ALLOWED, HISTORY_LIMITS.packing * packedBytes),
  );

/** Sizes are taken from the list of files, and the library refuses a file that unpacks to more than it said. */
async function entriesOf(zip: ZipFile, packedBytes: number): Promise<Map<string, Entry>> {
  const { archivedFiles, unpackedMegabytes, packing } = HISTORY_LIMITS;
  if (zip.entryCount > archivedFiles)
    throw invalid(`An archive can hold ${plural(archivedFiles, 'file')}.`, 'files');
  let room = roomOf(packedBytes);
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    if ((room -= entry.uncompressedSize) < 0)
      throw invalid(
        `This archive unpacks to too much. The limit is ${unpackedMegabytes} MB, and ${packing} times its own size.`,
        'files',
      );
    entries.set(entry.fileName.replace(/^.*\/|\.\w+$/g, ''), entry);
  }
  return entries;
}

export async function openZip(desk: Desk, file: ImportRow): Promise<Zip> {
  if ((await readPart(desk, file.id, 0)).toString('latin1', 0, 2) !== 'PK') throw notAnArchive();
  const zip = await yauzl
    .fromRandomAccessReaderPromise(new StoredReader(desk, file), file.bytes, { autoClose: false })
    .catch(damaged);
  const entries = await entriesOf(zip, file.bytes).catch(damaged);
  async function* stream(name: string): AsyncGenerator<Buffer> {
    const entry = entries.get(name);
    try {
      if (entry) yield* await zip.openReadStreamPromise(entry);
    } catch (error) {
      damaged(error);
    }
  }
  const sizeOf: Zip['sizeOf'] = (name) => entries.get(name)?.uncompressedSize;
  // An image is stored anew for each row that names it, so each time counts towards the limits.
  const left: { bytes: number; files: number } = {
    bytes: roomOf(file.bytes),
    files: HISTORY_LIMITS.archivedFiles,
  };
  function read(name: string): Promise<Buffer> {
    if ((left.bytes -= sizeOf(name) ?? 0) < 0 || --left.files < 0)
      throw invalid('The archive uses its images more often than its limits allow.');
    return buffer(stream(name));
  }
  return { stream, sizeOf, read };
}
