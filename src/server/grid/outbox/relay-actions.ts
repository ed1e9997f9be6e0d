import { z } from 'zod';
import { id, integer } from '#contracts/platform/fields.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { waitFor } from '#server/platform/desk/events.ts';
import type { Action } from '../devices/action.ts';
import { noteHeldPackage } from '../devices/dispatch.ts';
import { siteLines } from '../devices/site-name.ts';
import { flagField, nameField, readLine, readLines, uuidField } from '../protocol/lines.ts';
import { MAX_HOLD_SECONDS, mayHoldRequest } from '../protocol/shards.ts';
import { finishJobs, releaseJobs } from './acknowledge.ts';
import { leaseJobs } from './lease.ts';

/** Merged messages travel under all their ids. */
const jobIds = z
  .array(z.string())
  .transform((fields): (string | number)[] => fields.flatMap((field) => field.split(',')))
  .pipe(z.array(id).max(500));

/** A relay repeats its results until they are taken, so refusing an odd answer from the grid would stop it for good. */
const foundLine = z.tuple([id, uuidField.catch(''), nameField.catch('')]);

export const answerPoll: Action = async (tx, { device, lines, shard }) => {
  const [capacity, hold] = readLine(lines, 'want', z.tuple([integer(0), integer(0, MAX_HOLD_SECONDS)]));
  await finishJobs(tx, device, readLines(lines, 'sent', jobIds).flat());
  await finishJobs(tx, device, readLines(lines, 'missing', jobIds).flat(), { found: false });
  for (const [job, uuid, name] of readLines(lines, 'found', foundLine)) {
    await finishJobs(tx, device, [job], uuid && name ? { found: true, uuid, name } : { found: false });
  }
  await releaseJobs(tx, device, readLine(lines, 'holding', jobIds));
  const [holds_package = false] = readLines(lines, 'package', z.tuple([flagField])).flat();
  await noteHeldPackage(tx, device, holds_package);
  const relay = { ...device, holds_package };

  const site = await siteLines(tx);

  return async (desk) => [
    ...site,
    ...((await waitFor(desk, {
      wakesOn: ({ type }) => type === 'job-queued',
      timeoutMs: Math.min(hold, mayHoldRequest(shard) ? hold : 1) * SECOND,
      look: (lookAgainAt) => transact(desk, (next) => leaseJobs(next, relay, capacity, lookAgainAt)),
    })) ?? []),
  ];
};
