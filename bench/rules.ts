import { ok } from 'node:assert/strict';
import type { Wire } from '#contracts/index.ts';
import { addHoursAndRules } from './desk/features.ts';
import { deskOperations } from './desk/operations.ts';
import { fillDesk, startDesk, type Place, type RunningDesk } from './desk/start.ts';
import { inTurns, rounded } from './measure.ts';
import { inScratch, withPostgres } from './servers.ts';
import type { Workload } from './workload.ts';

const RULES = 50;

async function compare(plain: RunningDesk, ruled: RunningDesk, workload: Workload): Promise<object> {
  const owner = ruled.open();
  await addHoursAndRules(owner, ruled.path, workload, RULES);

  const [no_rules, fifty_rules] = await inTurns(
    [plain, ruled].map(({ open, path }) => ({ open, operation: deskOperations(path, workload).reply })),
  );
  const { total } = await owner.call<Wire<'GET /brands/:brandId/tickets', 'response'>>(
    'GET',
    `${ruled.path}/tickets?tag=rule+0`,
  );
  await owner.close();
  ok(total > 0, 'No rule acted');
  const added_percent = rounded(100 * ((fifty_rules?.p50 ?? 0) / (no_rules?.p50 ?? 0) - 1));
  return { no_rules, fifty_rules, added_percent, tickets_acted_on: total };
}

function withDesk<T>(
  engine: string,
  workload: Workload,
  work: (desk: RunningDesk) => Promise<T>,
): Promise<T> {
  const run = async (place: Place): Promise<T> => {
    const desk = await startDesk(place, await fillDesk(place, workload));
    return work(desk).finally(() => desk.stop());
  };
  return inScratch((folder) =>
    engine === 'postgres' ? withPostgres(({ url }) => run({ folder, databaseUrl: url })) : run({ folder }),
  );
}

/** The same replies on two desks that differ only in their rules. */
export async function benchRules(workload: Workload, engines: string[]): Promise<object> {
  const results: Record<string, object> = {};
  for (const engine of engines) {
    console.log(`${engine}: loading ${workload.size} tickets, twice…`);
    results[engine] = await withDesk(engine, workload, (plain) =>
      withDesk(engine, workload, (ruled) => compare(plain, ruled, workload)),
    );
    console.log('reply', JSON.stringify(results[engine]));
  }
  return results;
}
