import { z } from 'zod';
import { brandLine, brandOfKiosk } from '#server/brands/kiosks/kiosk-actions.ts';
import type { Actions } from '#server/grid/devices/action.ts';
import { nameField, readLines, uuidField } from '#server/grid/protocol/lines.ts';
import { invalid } from '#server/platform/refusal.ts';
import { createCustomerLink } from './links.ts';
import { ensureCustomer } from './queries.ts';

/** It keeps a reply under 2 KB. */
const MAX_TOUCHES = 4;

export const kioskTouchActions: Actions = {
  async touch(tx, { device, lines }) {
    const touches = readLines(lines, 'touch', z.tuple([uuidField, nameField]));
    if (touches.length > MAX_TOUCHES) throw invalid(`A request can carry ${MAX_TOUCHES} touches at most.`);
    const brand = await brandOfKiosk(tx, device);
    const reply = [brandLine(brand)];
    for (const [uuid, name] of touches) {
      const customer = await ensureCustomer(tx, brand.id, { uuid, name });
      reply.push(['link', uuid, await createCustomerLink(tx, customer, 'kiosk')]);
    }
    return reply;
  },
};
