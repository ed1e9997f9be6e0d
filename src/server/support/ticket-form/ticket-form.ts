import { eq } from 'drizzle-orm';
import {
  DETAIL_FIELDS,
  DETAIL_LABELS,
  type FormFields,
  type TicketDetails,
} from '#contracts/support/ticket-form/details.ts';
import { recordAudit, type AuditActor } from '#server/brands/audit-log/record.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { say } from '#server/platform/languages/say.ts';
import { invalid } from '#server/platform/refusal.ts';
import { ticketForms } from './schema.ts';

export async function formFieldsOf({ db }: Desk, brandId: number): Promise<FormFields> {
  const [form] = await db.select().from(ticketForms).where(eq(ticketForms.brand_id, brandId));
  return form?.fields ?? {};
}

export async function setFormFields(tx: Tx, actor: AuditActor, fields: FormFields): Promise<void> {
  const before = await formFieldsOf(tx, actor.brand.id);
  const changes = DETAIL_FIELDS.map((field) => ({
    field: DETAIL_LABELS[field],
    from: before[field] ?? null,
    to: fields[field] ?? null,
  })).filter(({ from, to }) => from !== to);
  if (changes.length === 0) return;
  await tx.db
    .insert(ticketForms)
    .values({ brand_id: actor.brand.id, fields })
    .onConflictDoUpdate({ target: ticketForms.brand_id, set: { fields } });
  await recordAudit(tx, actor, 'settings.ticket_form', { changes });
}

/** Keeps an answer even to a field that was switched off while the customer typed. */
export async function requireDetails(
  desk: Desk,
  brandId: number,
  answers: TicketDetails,
): Promise<TicketDetails> {
  const asked = await formFieldsOf(desk, brandId);
  const details: TicketDetails = {};
  for (const field of DETAIL_FIELDS) {
    if (answers[field]) details[field] = answers[field];
    else if (asked[field] === 'required')
      throw invalid(
        (locale) => say(locale, 'ui.required', { label: say(locale, `ui.detail.${field}`) }),
        field,
      );
  }
  return details;
}
