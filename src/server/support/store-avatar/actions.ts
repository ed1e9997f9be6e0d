import { z } from 'zod';
import { id, integer } from '#contracts/platform/fields.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import type { Actions } from '#server/grid/devices/action.ts';
import { finishJobs, releaseJobs } from '#server/grid/outbox/acknowledge.ts';
import { dropErrands, leaseErrand, nextErrand } from '#server/grid/outbox/avatar-jobs.ts';
import { flagField, nameField, readLine, readLines } from '#server/grid/protocol/lines.ts';
import { MAX_HOLD_SECONDS } from '#server/grid/protocol/shards.ts';
import { waitFor } from '#server/platform/desk/events.ts';
import { invalid } from '#server/platform/refusal.ts';
import { hear, heardLine } from './hear.ts';
import { noteAvatarState } from './state.ts';
import { leaveToKiosks } from './sweep.ts';

const selfLine = z.tuple([
  nameField.catch('Unknown'),
  flagField,
  z.string().transform((problem) => problem.slice(0, 300).toWellFormed()),
]);
const jobIds = z.array(id).max(1);

/** While its brand is shut, an avatar is refused, and so keeps what it hears. */
export const storeAvatarActions: Actions = {
  async report(tx, { device, lines }) {
    const brand = await requireBrand(tx, device.brand_id ?? 0);
    const [name, is_logged_in, problem] = readLine(lines, 'self', selfLine);
    await noteAvatarState(tx, device, { name, is_logged_in, problem });

    const jobs = (state: string): number[] => readLines(lines, state, jobIds).flat();
    await finishJobs(tx, device, jobs('sent'));
    await dropErrands(tx, device, jobs('unsure'));
    if (jobs('failed').length > 0) await leaveToKiosks(tx, { avatar: device, ids: jobs('failed') });
    await releaseJobs(tx, device, jobs('holding'));

    const heard = readLines(lines, 'heard', heardLine);
    if (heard.length > 1) throw invalid('A report can carry one message at most.');
    for (const message of heard) await hear(tx, brand, device, message);
    return is_logged_in && jobs('holding').length === 0 ? leaseErrand(tx, device) : [];
  },

  /** Leases nothing, as the program may have died while this was held, and the job could then go by nobody. */
  async wait(tx, { device, lines }) {
    await requireBrand(tx, device.brand_id ?? 0);
    const [hold] = readLine(lines, 'hold', z.tuple([integer(0, MAX_HOLD_SECONDS)]));
    return async (desk) =>
      (await waitFor(desk, {
        wakesOn: (event) => event.type === 'job-queued' && event.forAvatarOf === device.brand_id,
        timeoutMs: hold * SECOND,
        look: async () => (await nextErrand(desk, device)) && [['work']],
      })) ?? [];
  },
};
