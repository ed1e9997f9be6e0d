import { writeFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { benchBrands } from './brands/run.ts';
import * as ours from './desk/run.ts';
import type { Parts } from './desk/run.ts';
import { measureAll, OPERATIONS, rounded, type Measure, type Results, type Subject } from './measure.ts';
import { benchPeer } from './peer/run.ts';
import { benchRules } from './rules.ts';
import { benchSales } from './sales/run.ts';
import { ALL_FEATURES, createWorkload, TICKETS_ONLY } from './workload.ts';

const THOUSAND = 1000;

function countOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= THOUSAND) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number, from ${THOUSAND}.`);
}

const options = new Command('npm run bench --')
  .option('--tickets <count>', 'the size of the brand', countOf, 100_000)
  .option('--peer', 'also measure Request Tracker')
  .option('--floor', 'on PostgreSQL, also measure the same statements without the desk')
  .option('--tickets-only', 'leave out purchases, business hours and rules')
  .addOption(new Option('--engine <name>', 'measure only this engine').choices(['postgres', 'embedded']))
  .option('--scale', 'on PostgreSQL, also measure queue counts, mixed search, insights and the export')
  .option(
    '--browser',
    'on PostgreSQL, also measure first views, a click, the next ticket, and a reply amid sockets and kiosks',
  )
  .option('--inbox', 'on PostgreSQL, measure first views, a click and the next ticket, and nothing else')
  .option('--sales', 'on PostgreSQL, measure purchases, notices of sales and an import, and nothing else')
  .option('--sales-count <count>', 'the sales in the brand, for --sales', countOf, 1_000_000)
  .option('--brands <count>', 'on PostgreSQL, measure this many brands against one, and nothing else', Number)
  .option('--rules', 'measure a reply with 50 rules against one with none, and nothing else')
  .option('--against <folder>', 'also measure another checkout, built and installed, on the same engines')
  .option('--json <file>', 'save the figures')
  .parse()
  .opts<
    Parts & {
      tickets: number;
      ticketsOnly?: boolean;
      peer?: boolean;
      sales?: boolean;
      inbox?: boolean;
      rules?: boolean;
      brands?: number;
      salesCount: number;
      engine?: 'postgres' | 'embedded';
      against?: string;
      json?: string;
    }
  >();

const workload = createWorkload(
  options.tickets,
  options.ticketsOnly || options.rules ? TICKETS_ONLY : ALL_FEATURES,
);
const results: Record<string, Results | null> = { postgres: null, embedded: null, peer: null };

type Bench = [name: string, run: (measure: Measure) => Promise<Results>];

function benchesOf({ benchOnPostgres, benchEmbedded }: typeof ours, parts: Parts, suffix = ''): Bench[] {
  const engines: Bench[] = [
    ['postgres', (measure) => benchOnPostgres(workload, measure, parts)],
    ['embedded', (measure) => benchEmbedded(workload, measure)],
  ];
  return engines
    .filter(([name]) => name === (options.engine ?? name))
    .map(([name, bench]) => [name + suffix, bench]);
}

/** Starts each system while those before it run, measures them all, and stops them in reverse. */
async function run([next, ...later]: Bench[], running: Subject[] = []): Promise<Results[]> {
  if (!next) {
    console.log('Measuring…');
    return measureAll(running);
  }
  const [name, bench] = next;
  console.log(`${name}: loading ${workload.size} tickets…`);
  let measured: Results[] = [];
  const figures = (results[name] = await bench(async (subject) => {
    measured = await run(later, [...running, subject]);
    return measured[running.length] as Results;
  }));
  console.log(`\n${name}`);
  console.table(Object.fromEntries(OPERATIONS.map((operation) => [operation, figures[operation]])));
  for (const [part, more] of Object.entries(figures).slice(OPERATIONS.length))
    console.log(part, JSON.stringify(more));
  return measured;
}

async function benchTickets(): Promise<object> {
  console.log('p50 and p99 are milliseconds at one connection, and rps is requests a second at 16.');
  const benches = benchesOf(ours, options);
  if (options.against) {
    // It loads and starts its own desk, whose tables may differ.
    const theirs = resolve(process.env.INIT_CWD ?? '', options.against, 'bench/desk/run.ts');
    benches.push(...benchesOf((await import(theirs)) as typeof ours, {}, ', the other checkout'));
  }
  if (options.peer) benches.push(['peer', (measure) => benchPeer(workload, measure)]);
  await run(benches);

  const { postgres, ...others } = results;
  for (const [name, other] of Object.entries(others)) {
    if (!postgres || !other) continue;
    const ratios = OPERATIONS.map(
      (operation) => `${operation} ${rounded(other[operation].p50 / postgres[operation].p50)}`,
    );
    console.log(`\np50 of ${name}, in multiples of ours on PostgreSQL: ${ratios.join(', ')}`);
  }
  return results;
}

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
if (options.sales && options.engine === 'embedded')
  throw new Error('--sales is measured on PostgreSQL only.');

async function benchChosen(): Promise<object> {
  if (options.inbox) return { postgres: await ours.benchInbox(workload) };
  if (options.brands) return { postgres: await benchBrands(options.brands) };
  if (options.sales) return { postgres: await benchSales(options.salesCount) };
  return options.rules
    ? benchRules(workload, options.engine ? [options.engine] : ['postgres', 'embedded'])
    : benchTickets();
}

const saved = await benchChosen();
if (options.json)
  writeFileSync(resolve(process.env.INIT_CWD ?? '', options.json), `${JSON.stringify(saved, null, 2)}\n`);
