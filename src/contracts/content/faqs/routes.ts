import { z } from 'zod';
import { done, flag, id, line, previous } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { languageQuery, versionContract, versions } from '#contracts/platform/version-fields.ts';
import { imageUpload, order, richText, uploadedImage } from '../rich-text/fields.ts';

export const FAQ_REQUIRED = 'Question and answer are required';

const faq = z.object({
  id: z.int(),
  question: z.string(),
  /** HTML that the server has cleaned. */
  answer: z.string(),
  /** The answer without its markup, for searching. */
  answer_text: z.string(),
  images: z.array(z.string()),
  topic_id: z.int().nullable(),
  versions,
});
export type Faq = z.input<typeof faq>;

const faqInput = z.object({
  question: line('Question', LIMITS.faqQuestion, { required: FAQ_REQUIRED }),
  answer: richText(FAQ_REQUIRED),
  /** The topic that leads to it. */
  topic_id: id.nullish(),
});
export type FaqInput = z.output<typeof faqInput>;

export const faqContracts = {
  'GET /brands/:brandId/faqs': {
    scope: 'public',
    translated: true,
    outdatedBy: ['faqs', 'brand'],
    query: languageQuery,
    summary:
      "A brand's FAQs, in order and in the reader's language. Managers get the brand's own wording, and its versions. Switched off, they are empty for all but its managers",
    response: z.object({ faqs: z.array(faq), faqs_enabled: z.boolean() }),
  },
  'POST /brands/:brandId/faqs': {
    scope: 'manager',
    apiKey: true,
    summary: 'Add an FAQ',
    body: faqInput,
    status: 201,
    idempotent: true,
    response: done.extend({ faq }),
  },
  'PUT /brands/:brandId/faqs/:faqId': {
    scope: 'manager',
    apiKey: true,
    summary: 'Change the given parts of an FAQ',
    body: faqInput.partial().extend({ previous }),
    response: done.extend({ faq }),
  },
  'PUT /brands/:brandId/faqs/:faqId/versions/:language': {
    scope: 'manager',
    apiKey: true,
    ...versionContract(
      'an FAQ',
      { faqId: id },
      {
        question: line('Question', LIMITS.faqQuestion, { required: false }),
        answer: z.literal('').or(richText(FAQ_REQUIRED)),
      },
    ),
  },
  'DELETE /brands/:brandId/faqs/:faqId': {
    scope: 'manager',
    apiKey: true,
    summary: 'Delete an FAQ',
    response: done,
  },
  'PATCH /brands/:brandId/faqs/reorder': {
    scope: 'manager',
    apiKey: true,
    summary: 'Put the FAQs in order',
    body: z.object({ order }),
    response: done,
  },
  'PATCH /brands/:brandId/faqs/toggle': {
    scope: 'manager',
    apiKey: true,
    summary: 'Show or hide the FAQs on the portal',
    body: z.object({ enabled: flag }),
    response: done.extend({ faqs_enabled: z.boolean() }),
  },
  'POST /brands/:brandId/faqs/upload-image': {
    scope: 'manager',
    apiKey: true,
    summary: 'Upload an image for an answer. It is dropped after a day unless an answer holds it',
    uploads: imageUpload,
    status: 201,
    response: uploadedImage,
  },
} satisfies Contracts;
