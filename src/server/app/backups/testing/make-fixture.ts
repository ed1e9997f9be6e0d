// `npm run fixture` saves this release's populated backup, and beside it what a restore must bring back.
import { randomUUID } from 'node:crypto';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { seedSampleData } from '#sandbox/sample-data/seed.ts';
import { SAMPLE_STAFF } from '#sandbox/sample-data/staff.ts';
import { openBilling } from '#server/billing/subscriptions/open-billing.ts';
import { avatarWallet, balanceOf } from '#server/billing/wallet/ledger.ts';
import { pairKiosk } from '#server/brands/kiosks/pair-kiosk.ts';
import { pairDevice } from '#server/grid/devices/pairing.ts';
import { encodeLines } from '#server/grid/protocol/lines.ts';
import { findOperator } from '#server/identity/auth/operators.ts';
import { startSession } from '#server/identity/auth/sessions.ts';
import { loadConfig } from '#server/platform/config.ts';
import { sha256 } from '#server/platform/crypto.ts';
import { migrate } from '#server/platform/database/migrations.ts';
import { files } from '#server/platform/files/schema.ts';
import { packagePath } from '#server/platform/package-root.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { ManualClock } from '#server/testing/clock.ts';
import { openBlankDatabase } from '#server/testing/database.ts';
import { createDesk } from '../../create-desk.ts';
import { writeArchive } from '../write-archive.ts';
import { FIXTURES } from './fixtures.ts';

const dataDir = await mkdtemp(join(tmpdir(), 'rezdesk-fixture-'));
const engine = await openBlankDatabase('fixture');
await migrate(engine.db);
const config = loadConfig({ PUBLIC_URL: 'http://localhost:3000', DATA_DIR: dataDir });
const desk = await createDesk(config, engine.db, new ManualClock());
await openBilling(desk);
const { brand_id, hud_secret, owner_uuid } = (await seedSampleData(desk)).kiosks[0]!;
const pairing = [
  ['at', 'Sample Bay', 1, 2, 3],
  ['pair', 1, 'kiosk', hud_secret, owner_uuid, randomUUID(), ''],
];
const [, id, key] = (await pairDevice(desk, encodeLines(pairing), pairKiosk))[0]!;
const digestOf = async (file: { key: string }) => [
  file.key,
  sha256(await buffer(await desk.files.read(file.key))),
];

const facts = {
  about: 'Sample data. The password, token and key open nothing but this fixture.',
  owner: {
    ...SAMPLE_STAFF[0],
    token: await startSession(desk, (await findOperator(desk))!.id, 'Sample browser'),
  },
  balance_l: await balanceOf(desk, avatarWallet(owner_uuid)),
  brandId: brand_id,
  kiosk: { id, key },
  subjects: Object.fromEntries(
    (await desk.db.select().from(tickets)).map((ticket) => [ticket.id, ticket.subject]),
  ),
  files: Object.fromEntries(await Promise.all((await desk.db.select().from(files)).map(digestOf))),
};

const { version } = JSON.parse(await readFile(packagePath('package.json'), 'utf8'));
const written = await writeArchive(desk, join(FIXTURES, `${version}.tar`));
await writeFile(join(FIXTURES, `${version}.json`), `${JSON.stringify(facts, null, 2)}\n`);
await engine.close();
await rm(dataDir, { recursive: true });
console.log(`Saved ${written.rows} rows and ${written.files} files as ${join(FIXTURES, version)}.tar`);
