import { eq } from 'drizzle-orm';
import { isDatabaseOutage } from '#server/platform/database/outage.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { endImports } from './life-cycle.ts';
import { importSales } from './import-sales.ts';
import { imports } from './schema.ts';
import { requireImport } from './queries.ts';

const OUR_FAULT = 'Something went wrong on our side. Upload the file again: no sale is added twice.';

async function takeStep(desk: Desk, id: number, steps: AsyncGenerator<void>): Promise<void> {
  try {
    await steps.next();
  } catch (err) {
    // The next run carries on.
    if (isDatabaseOutage(err)) throw err;
    if (!(err instanceof Refusal)) desk.log.error({ err }, 'An import failed');
    const error = err instanceof Refusal ? err.message : OUR_FAULT;
    await endImports(desk, eq(imports.id, id), { status: 'failed', error });
  }
}

/** Carries on every import that is running, a step of each in turn, until none is left. One process runs it at a time. */
export async function runImports(desk: Desk): Promise<void> {
  let underWay = new Map<number, AsyncGenerator<void>>();
  do {
    const running = await desk.db
      .select({ id: imports.id, brand_id: imports.brand_id })
      .from(imports)
      .where(eq(imports.status, 'running'));
    const before = underWay;
    underWay = new Map();
    for (const { id, brand_id } of running) {
      const steps = before.get(id) ?? importSales(desk, await requireImport(desk, brand_id, id));
      underWay.set(id, steps);
      await takeStep(desk, id, steps);
    }
  } while (underWay.size > 0 && !desk.events.isStopping());
}
