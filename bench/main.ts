import { writeFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { benchEmbedded, benchOnPostgres, type Parts } from './desk/run.ts';
import { measureAll, OPERATIONS, rounded, type Measure, type Results, type Subject } from './measure.ts';
import { benchPeer } from './peer/run.ts';
import { createWorkload } from './workload.ts';

const MIN_TICKETS = 1000;

function ticketCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= MIN_TICKETS) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number, from ${MIN_TICKETS}.`);
}

const options = new Command('npm run bench --')
  .option('--tickets <count>', 'the size of the brand', ticketCount, 100_000)
  .option('--peer', 'also measure Request Tracker')
  .addOption(new Option('--engine <name>', 'measure only this engine').choices(['postgres', 'embedded']))
  .option('--scale', 'on PostgreSQL, also measure queue counts, mixed search, insights and the export')
  .option(
    '--browser',
    'on PostgreSQL, also measure first views, a click, and a reply amid sockets and kiosks',
  )
  .option('--json <file>', 'save the figures')
  .parse()
  .opts<Parts & { tickets: number; peer?: boolean; engine?: 'postgres' | 'embedded'; json?: string }>();

const workload = createWorkload(options.tickets);
const results: Record<'postgres' | 'embedded' | 'peer', Results | null> = {
  postgres: null,
  embedded: null,
  peer: null,
};

type Name = keyof typeof results;

const BENCHES: Record<Name, (measure: Measure) => Promise<Results>> = {
  postgres: (measure) => benchOnPostgres(workload, measure, options),
  embedded: (measure) => benchEmbedded(workload, measure),
  peer: (measure) => benchPeer(workload, measure),
};

/** Starts each system while those before it run, measures them all, and stops them in reverse. */
async function run([name, ...later]: Name[], running: Subject[] = []): Promise<Results[]> {
  if (!name) {
    console.log('Measuring…');
    return measureAll(running);
  }
  console.log(`${name}: loading ${workload.size} tickets…`);
  let measured: Results[] = [];
  const figures = (results[name] = await BENCHES[name](async (subject) => {
    measured = await run(later, [...running, subject]);
    return measured[running.length] as Results;
  }));
  console.log(`\n${name}`);
  console.table(Object.fromEntries(OPERATIONS.map((operation) => [operation, figures[operation]])));
  for (const [part, more] of Object.entries(figures).slice(OPERATIONS.length))
    console.log(part, JSON.stringify(more));
  return measured;
}

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
console.log('p50 and p99 are milliseconds at one connection, and rps is requests a second at 16.');
const engines: Name[] = options.engine ? [options.engine] : ['postgres', 'embedded'];
await run(options.peer ? [...engines, 'peer'] : engines);

const { postgres, ...others } = results;
for (const [name, other] of Object.entries(others)) {
  if (!postgres || !other) continue;
  const ratios = OPERATIONS.map(
    (operation) => `${operation} ${rounded(other[operation].p50 / postgres[operation].p50)}`,
  );
  console.log(`\np50 of ${name}, in multiples of ours on PostgreSQL: ${ratios.join(', ')}`);
}
if (options.json)
  writeFileSync(resolve(process.env.INIT_CWD ?? '', options.json), `${JSON.stringify(results, null, 2)}\n`);
