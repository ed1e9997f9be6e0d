import { insertRows, withoutIndexes, type Query } from '../tables.ts';
import { AGENTS, CUSTOMERS, type SampleTicket, type Workload } from '../workload.ts';

const BATCH = 2000;
const TABLES = ['tickets', 'transactions', 'attachments', 'groups', 'groupmembers', 'cachedgroupmembers'];
const ROLES = ['Requestor', 'Owner', 'Cc', 'AdminCc'];
/** Request Tracker's own groups, as its set-up numbers them. */
const [EVERYONE, PRIVILEGED, UNPRIVILEGED] = [3, 4, 5];
/** Users and groups share one sequence. These lie beyond what the set-up made. */
const customerId = (customer: number): number => 1000 + 2 * customer;
const agentId = (agent: number): number => customerId(CUSTOMERS + agent);
const FIRST_GROUP = agentId(AGENTS + 1);

/** A table's name and a row of it. */
type Row = [string, object];

const membership = (groupid: number, memberid: number): Row[] => [
  ['groupmembers', { groupid, memberid }],
  ['cachedgroupmembers', { groupid, memberid, immediateparentid: groupid }],
];

const group = (id: number, name: string, domain: string, instance: number): Row[] => [
  ['principals', { id, principaltype: 'Group' }],
  ['groups', { id, name, domain, instance }],
  ['cachedgroupmembers', { groupid: id, memberid: id, immediateparentid: id }],
];

const user = (id: number, name: string, kind: number): Row[] => [
  ['principals', { id, principaltype: 'User' }],
  ['users', { id, name, emailaddress: `${name}@bench.invalid` }],
  ...group(id + 1, 'UserEquiv', 'ACLEquivalence', id),
  ...[id + 1, EVERYONE, kind].flatMap((groupId) => membership(groupId, id)),
];

function ticketRows({ id, subject, messages, isActive, ...people }: SampleTicket): Row[] {
  const [customer, owner] = [customerId(people.customer), agentId(people.agent)];
  const groups = FIRST_GROUP + id * ROLES.length;
  const status = isActive ? 'open' : 'resolved';
  const times = { created: messages[0]?.at, lastupdated: messages[2]?.at };
  return [
    [
      'tickets',
      { id, effectiveid: id, queue: 1, type: 'ticket', owner, subject, status, creator: customer, ...times },
    ],
    ...ROLES.flatMap((role, at) => group(groups + at, role, 'RT::Ticket-Role', id)),
    ...membership(groups, customer),
    ...membership(groups + 1, owner),
    ...messages.flatMap(({ text, at: created }, turn): Row[] => {
      const made = {
        id: 1000 + id * messages.length + turn,
        creator: turn === 1 ? owner : customer,
        created,
      };
      const type = turn === 0 ? 'Create' : 'Correspond';
      const content = { contenttype: 'text/plain', contentencoding: 'none', content: text };
      const headers = 'Content-Type: text/plain; charset="utf-8"';
      return [
        ['transactions', { ...made, objecttype: 'RT::Ticket', objectid: id, type }],
        ['attachments', { ...made, transactionid: made.id, headers, ...content }],
      ];
    }),
  ];
}

async function insertAll(query: Query, rows: Row[]): Promise<void> {
  for (const table of new Set(rows.map(([name]) => name))) {
    await insertRows(
      query,
      table,
      rows.filter(([name]) => name === table).map(([, row]) => row),
    );
  }
}

/** Writes the rows that Request Tracker would, and the GIN index that its full-text set-up makes. */
export async function loadPeer(query: Query, workload: Workload): Promise<void> {
  const count = (length: number): number[] => Array.from({ length }, (_, at) => at + 1);
  await withoutIndexes(query, TABLES, async () => {
    await insertAll(query, [
      ...count(CUSTOMERS).flatMap((n) => user(customerId(n), `customer${n}`, UNPRIVILEGED)),
      ...count(AGENTS).flatMap((n) => user(agentId(n), `agent${n}`, PRIVILEGED)),
    ]);
    for (const batch of workload.batches(BATCH)) await insertAll(query, batch.flatMap(ticketRows));
    await query('update cachedgroupmembers set via = id where via is null');
  });
  for (const table of ['tickets', 'transactions', 'attachments', 'principals'])
    await query(`select setval('${table}_id_seq', (select max(id) from ${table}))`);
  await query(
    'create table attachmentsindex as select id, to_tsvector(content) as contentindex from attachments',
  );
  await query('create index on attachmentsindex using gin (contentindex)');
  await query('vacuum analyze');
  await query('checkpoint');
}
