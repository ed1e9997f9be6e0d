import { sql } from 'drizzle-orm';
import { listTables, nameOf } from '#server/app/backups/catalogue.ts';
import type { Desk } from '#server/platform/desk/desk.ts';

/** Repeats the sample tickets and replies until there are this many of each. */
export async function inflate({ db }: Desk, count: number): Promise<void> {
  for (const { name, columns } of await listTables(db)) {
    if (name !== 'tickets' && name !== 'replies') continue;
    const list = sql.join(
      columns.flatMap((column) => (column.name === 'id' ? [] : [sql.identifier(column.name)])),
      sql`, `,
    );
    await db.execute(sql`alter table ${nameOf(name)} disable trigger user`);
    await db.execute(sql`insert into ${nameOf(name)} (${list})
      select ${list} from generate_series(1, ${count}::int / (select count(*) from ${nameOf(name)}) + 1), ${nameOf(name)} limit ${count}`);
    await db.execute(sql`alter table ${nameOf(name)} enable trigger user`);
    await db.execute(sql`analyze ${nameOf(name)}`);
  }
}
