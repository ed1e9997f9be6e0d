import { ok } from 'node:assert/strict';
import type { Wire } from '#contracts/index.ts';
import { deskOperations } from './desk/operations.ts';
import { fillDesk, startDesk, type Place, type RunningDesk } from './desk/start.ts';
import { inTurns, rounded } from './measure.ts';
import { inScratch, withPostgres } from './servers.ts';
import type { Workload } from './workload.ts';

const RULES = 50;

type NewRule = Wire<'POST /brands/:brandId/rules', 'body'>;
type Conditions = NonNullable<NewRule['conditions']>;

/** Every reply sets off every rule. Most look for words, some ask the database, and a few act. */
function ruleNumber(number: number, workload: Workload): NewRule {
  const { word } = workload.wordIn(workload.size * 0.1);
  const kinds: Conditions[] = [
    [
      {
        field: 'text',
        op: 'contains',
        value: [`missing item ${number}`, `remboursé ${number}`, `届かない${number}`],
      },
    ],
    [
      { field: 'status', op: 'is', value: 'in_progress' },
      { field: 'text', op: 'contains', value: `${word} ${number}` },
    ],
    [
      { field: 'in_hours', op: 'is', value: true },
      { field: 'tag', op: 'is', value: `sample ${number}` },
    ],
    [
      { field: 'assignee', op: 'is_not', value: null },
      { field: 'priority', op: 'is', value: 'high' },
    ],
    [
      { field: 'has_purchase', op: 'is', value: true },
      { field: 'product', op: 'contains', value: `dress ${number}` },
    ],
  ];
  const acts: Conditions = [{ field: 'text', op: 'contains', value: ` ${word} ` }];
  return {
    name: `Sample rule ${number}`,
    trigger: 'ticket.updated',
    conditions: number === 0 ? acts : kinds[number % kinds.length],
    actions: [{ type: 'add_tag', value: `rule ${number}` }],
  };
}

async function compare(plain: RunningDesk, ruled: RunningDesk, workload: Workload): Promise<object> {
  const { call, close } = ruled.open();
  const weekly = [{ days: [1, 2, 3, 4, 5], from: '09:00', to: '17:00' }];
  await call('PUT', `${ruled.path}/business-hours`, { time_zone: 'America/Los_Angeles', weekly });
  for (let number = 0; number < RULES; number++)
    await call('POST', `${ruled.path}/rules`, ruleNumber(number, workload));

  const [no_rules, fifty_rules] = await inTurns(
    [plain, ruled].map(({ open, path }) => ({ open, operation: deskOperations(path, workload).reply })),
  );
  const { total } = await call<Wire<'GET /brands/:brandId/tickets', 'response'>>(
    'GET',
    `${ruled.path}/tickets?tag=rule+0`,
  );
  await close();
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
