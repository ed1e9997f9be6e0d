// A process that opens the embedded database as a desk does, says what it holds, and writes until it is killed.
import { writeSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { openEmbedded } from '#server/platform/database/embedded.ts';
import { theRow } from '#server/platform/database/engine.ts';

export interface Holdings {
  /** The number of the latest write. */
  latest: number;
  /** How many writes are whole, read from the table and through its index. */
  whole: number;
  indexed: number;
}

const CHECKPOINT_EVERY = 25;
const say = (report: Holdings | { acknowledged: number }): number =>
  writeSync(1, `${JSON.stringify(report)}\n`);
const textOf = (number: string): string => `repeat(md5(${number}::text), 1 + ${number} % 40)`;

const engine = await openEmbedded(process.argv[2] ?? '');
await engine.query(`
  create table if not exists writes (number integer primary key, text text not null);
  create table if not exists latest as select 0 as number`);
const { rows } = await engine.query(`
  select number as latest,
    (select count(*)::int from writes where text = ${textOf('writes.number')}) as whole,
    (select count(*)::int from generate_series(1, number) wanted
      where (select true from writes where writes.number = wanted)) as indexed
  from latest`);
const holdings = theRow(rows as Holdings[]);
say(holdings);

for (let number = holdings.latest + 1; ; number++) {
  await engine.db.transaction(async (tx) => {
    await tx.execute(sql.raw(`insert into writes values (${number}, ${textOf(String(number))})`));
    await tx.execute(sql`update latest set number = ${number}`);
  });
  say({ acknowledged: number });
  if (number % CHECKPOINT_EVERY === 0) await engine.query('checkpoint');
}
