import { z } from 'zod';
import { done, previous } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { DETAIL_FIELDS } from './details.ts';

export const formFields = z.partialRecord(z.enum(DETAIL_FIELDS), z.enum(['optional', 'required']));

export const ticketFormContracts = {
  'PUT /brands/:brandId/form-fields': {
    scope: 'co-owner',
    summary: 'Choose the extra fields of the ticket form. Those left out are not asked',
    body: z.object({ form_fields: formFields, previous }),
    response: done.extend({ form_fields: formFields }),
  },
} satisfies Contracts;
