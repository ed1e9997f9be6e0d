import type { ReactNode } from 'react';
import {
  DETAIL_FIELDS,
  DETAIL_LABELS,
  type DetailField,
  type FormFields,
} from '#contracts/support/ticket-form/details.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { apiQuery, optimistically, useApi } from '#web/lib/queries.ts';
import { Card } from '#web/ui/Card.tsx';
import { Field, Select } from '#web/ui/Field.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { toast, toastError } from '#web/ui/toast.ts';

export function TicketFormCard(): ReactNode {
  const brandId = useBrand().id;
  const params = { brandId };
  const portal = useApi('GET /brands/:brandId/landing-page', { params });
  const choose = (fields: FormFields, field: DetailField, choice: string): void => {
    const form_fields = { ...fields, [field]: choice || undefined };
    optimistically(
      apiQuery('GET /brands/:brandId/landing-page', { params }),
      (page) => ({ ...page, brand: { ...page.brand, form_fields } }),
      () =>
        api('PUT /brands/:brandId/form-fields', {
          params,
          body: { form_fields, previous: { [field]: fields[field] ?? null } },
        }),
    ).then(
      ({ message }) => toast(message),
      (error: unknown) => toastError(error, 'Failed to save the ticket form'),
    );
  };
  return (
    <Card
      title="Ticket Form"
      description="Ask up front for what you would otherwise ask in your first reply."
    >
      <Loaded query={portal} failure="Failed to load the ticket form" skeleton={<Skeleton rows={1} />}>
        {({ brand: { form_fields } }) => (
          <div className="grid gap-4 sm:grid-cols-3">
            {DETAIL_FIELDS.map((field) => (
              <Field key={field} label={DETAIL_LABELS[field]}>
                <Select
                  value={form_fields[field] ?? ''}
                  onChange={({ target }) => choose(form_fields, field, target.value)}
                >
                  <option value="">Not asked</option>
                  <option value="optional">Optional</option>
                  <option value="required">Required</option>
                </Select>
              </Field>
            ))}
          </div>
        )}
      </Loaded>
    </Card>
  );
}
