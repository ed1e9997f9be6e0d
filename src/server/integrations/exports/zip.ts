import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';

export interface ZipEntry {
  path: string;
  content: Readable;
  compress: boolean;
}

/** Asks for each entry only when the reader has taken the last. An entry that fails breaks the stream off. */
export async function zipOf(entries: AsyncIterable<ZipEntry>, mtime: Date): Promise<Readable> {
  const { ZipFile } = await import('yazl');
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  let current: Readable | undefined;
  zip.on('error', fail);
  output.once('close', () => current?.destroy());

  const write = async (): Promise<void> => {
    for await (const { path, content, compress } of entries) {
      if (output.destroyed) return void content.destroy();
      current = content;
      zip.addReadStream(content, path, { compress, mtime });
      await finished(content);
    }
    zip.end();
  };
  write().catch(fail);
  return output;
}
