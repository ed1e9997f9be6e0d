import { z } from 'zod';
import { firstSpoken } from '#contracts/platform/languages.ts';
import { brandOfDevice } from '#server/brands/brand/queries.ts';
import { brandLine } from '#server/brands/kiosks/kiosk-actions.ts';
import type { Actions } from '#server/grid/devices/action.ts';
import { nameField, readLines, uuidField } from '#server/grid/protocol/lines.ts';
import { say } from '#server/platform/languages/say.ts';
import { invalid } from '#server/platform/refusal.ts';
import { languageOf, noteLanguage } from './language.ts';
import { createCustomerLink } from './links.ts';
import { ensureCustomer } from './queries.ts';
import { noteVouched } from './strangers.ts';

/** It keeps a reply under 2 KB, or with our words in it under 8. */
const MAX_TOUCHES = 4;

const WORDS = ['object.link', 'object.open'] as const;

export const kioskTouchActions: Actions = {
  async touch(tx, { device, lines }) {
    const touches = readLines(lines, 'touch', z.tuple([uuidField, nameField, z.string().optional()]));
    if (touches.length > MAX_TOUCHES) throw invalid(`A request can carry ${MAX_TOUCHES} touches at most.`);
    const brand = await brandOfDevice(tx, device);
    const reply = [await brandLine(tx, brand)];
    for (const [uuid, name, viewer] of touches) {
      const known = await ensureCustomer(tx, brand.id, { uuid, name });
      await noteVouched(tx, known);
      const customer = await noteLanguage(tx, known, { viewer_language: firstSpoken([viewer ?? '']) });
      // A script that names no language has its own words, and no room for ours.
      const words = viewer === undefined ? [] : WORDS.map((id) => say(languageOf(customer), id));
      reply.push(['link', uuid, await createCustomerLink(tx, customer, 'kiosk'), ...words]);
    }
    return reply;
  },
};
