import { createHash } from 'node:crypto';
import { z } from 'zod';

/*
 * A backup is a tar file of these entries, in this order:
 *
 *   manifest.json
 *   tables/<table>/<n>.jsonl.gz   a row on each line: an array of its columns as PostgreSQL's text, or null
 *   files/<key>
 *   seal.json                     the checksum of everything before it
 */

export const FORMAT = 1;
export const MANIFEST = 'manifest.json';
export const SEAL = 'seal.json';

export const manifestSchema = z.object({
  format: z.int(),
  created_at: z.iso.datetime(),
  mode: z.enum(['demo', 'live']),
  /** How many migrations the database had had. */
  level: z.int().min(1),
  columns: z.record(z.string(), z.array(z.string())),
  /** The last value of each sequence that has given one. */
  sequences: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof manifestSchema>;

export interface Entry {
  name: string;
  bytes: Buffer;
}

/** What has been written or read so far. */
export interface Tally {
  rows: number;
  files: number;
  bytes: number;
}

export type OnProgress = (step: string, tally: Tally) => void;

export interface Checksum {
  add(entry: Entry): void;
  /** The content of the seal. */
  finish(): Buffer;
}

/** Covers names and order too, so that an entry cannot go missing, move or come twice. */
export function createChecksum(): Checksum {
  const hash = createHash('sha256');
  return {
    add({ name, bytes }) {
      hash.update(`${name}\n${bytes.length}\n`).update(bytes);
    },
    finish: () => Buffer.from(JSON.stringify({ sha256: hash.digest('hex') })),
  };
}
