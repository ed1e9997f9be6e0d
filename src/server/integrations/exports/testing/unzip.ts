import { on } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl, { type Entry, type ZipFile } from 'yauzl';

/** An archive's files by path, and a way to read its tables. */
export async function unzip(bytes: Buffer) {
  const zip = await promisify<Buffer, yauzl.Options, ZipFile>(yauzl.fromBuffer)(bytes, { lazyEntries: true });
  const files = new Map<string, Buffer>();
  const entries = on(zip, 'entry') as AsyncIterator<[Entry]>;
  while (files.size < zip.entryCount) {
    zip.readEntry();
    const [entry] = (await entries.next()).value as [Entry];
    const content = await new Promise<NodeJS.ReadableStream>((resolve, reject) =>
      zip.openReadStream(entry, (error, stream) => (error ? reject(error) : resolve(stream))),
    );
    files.set(entry.fileName, await buffer(content));
  }
  const text = (path: string) => files.get(path)!.toString();
  const table = (name: string): any[] =>
    text(`${name}.jsonl`)
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return { files, text, table };
}
