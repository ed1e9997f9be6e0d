import { migrate } from '#server/platform/database/migrations.ts';
import { openFileStore } from '#server/platform/storage/open.ts';
import { loadArchive } from '../load-archive.ts';
import { openArchive } from '../restore.ts';
import { listFixtures } from './fixtures.ts';
import { makeTarget } from './target.ts';

/** The database as release 0.1.0 left it, to read and add to by SQL before `upgrade` starts a desk on it. */
export async function openReleasedDesk() {
  const { path, facts } = listFixtures().find(({ name }) => name === '0.1.0.tar')!;
  const target = await makeTarget();
  const archive = await openArchive(path, target.config);
  const files = await openFileStore(target.config);
  await target.engine.db.transaction((tx) =>
    loadArchive(tx, { ...archive, putFile: (key, bytes) => files.put(key, bytes) }),
  );
  return {
    facts,
    rows: async (statement: string): Promise<any[]> => (await target.engine.query(statement)).rows,
    upgrade: async () => {
      await migrate(target.engine.db);
      const t = await target.start();
      return { t, owner: t.client(facts.owner.token), path: `/api/brands/${facts.brandId}` };
    },
  };
}
