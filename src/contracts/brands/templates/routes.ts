import { z } from 'zod';
import { done, previous, prose, timestamp } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { byteLength } from '#contracts/platform/text.ts';
import { versionContract, versions } from '#contracts/platform/version-fields.ts';
import { CUSTOMER_TEMPLATES, TEMPLATE_TYPES, templateProblem } from './placeholders.ts';

/** Until a brand saves its own, a template has no id or dates, and its wording is the default. */
export const template = z.object({
  id: z.int().nullable(),
  brand_id: z.int(),
  template_type: z.enum(TEMPLATE_TYPES),
  im_template: z.string(),
  notecard_template: z.string().nullable(),
  is_default: z.boolean(),
  versions,
  created_at: timestamp.nullable(),
  updated_at: timestamp.nullable(),
});
export type Template = z.input<typeof template>;

const imTemplate = prose('IM template', LIMITS.imTemplate, { required: false }).superRefine(
  (text, context) => {
    const message = templateProblem(text);
    if (message) context.addIssue({ code: 'custom', message });
  },
);

const templateInput = z.object({
  template_type: z.enum(TEMPLATE_TYPES),
  im_template: imTemplate.nullish(),
  notecard_template: z
    .string('Notecard template must be text')
    .refine(
      (text) => byteLength(text) <= LIMITS.notecardBytes,
      `A notecard holds at most ${LIMITS.notecardBytes} bytes`,
    )
    .nullish(),
});
export type TemplateInput = z.output<typeof templateInput>;

export const templateContracts = {
  'GET /brands/:brandId/inworld-notifications/templates': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['templates'],
    summary: "All of a brand's in-world templates",
    response: z.object({ templates: z.array(template) }),
  },
  'POST /brands/:brandId/inworld-notifications/templates': {
    scope: 'co-owner',
    summary: 'Save the given parts of a template. An empty IM brings the default back',
    body: templateInput.extend({ previous }),
    response: done.extend({ template }),
  },
  'PUT /brands/:brandId/inworld-notifications/templates/:type/versions/:language': {
    scope: 'co-owner',
    ...versionContract(
      'a template for customers',
      { type: z.enum(CUSTOMER_TEMPLATES) },
      { im_template: imTemplate },
    ),
  },
  'POST /brands/:brandId/inworld-notifications/retrieve-notecards': {
    scope: 'co-owner',
    summary: "Import the text of the notecards in a brand's kiosks into the templates of the same names",
    response: done.extend({
      retrieved: z.array(z.enum(TEMPLATE_TYPES)),
      errors: z.array(z.object({ notecard_name: z.string(), message: z.string() })),
    }),
  },
} satisfies Contracts;
