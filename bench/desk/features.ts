import type { Wire } from '#contracts/index.ts';
import type { Connection } from '../measure.ts';
import type { Workload } from '../workload.ts';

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

/** A timed rule, which every sweep must consider. */
export async function addReminderRule({ call }: Connection, brandPath: string): Promise<void> {
  const actions = [{ type: 'add_tag', value: 'idle' }];
  await call('POST', `${brandPath}/rules`, { name: 'Sample reminder', trigger: 'ticket.idle', actions });
}

export async function addHoursAndRules(
  { call }: Connection,
  brandPath: string,
  workload: Workload,
  rules: number,
): Promise<void> {
  const weekly = [{ days: [1, 2, 3, 4, 5], from: '09:00', to: '17:00' }];
  await call('PUT', `${brandPath}/business-hours`, { time_zone: 'America/Los_Angeles', weekly });
  for (let number = 0; number < rules; number++)
    await call('POST', `${brandPath}/rules`, ruleNumber(number, workload));
}
