import type { PortalTopic } from '#contracts/content/topics/routes.ts';
import { TOPIC_LIMITS } from '#contracts/content/topics/rules.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { DETAIL_FIELDS, DETAIL_LIMIT, type FormFields } from '#contracts/support/ticket-form/details.ts';
import { t } from '#web/lib/messages.ts';
import { textProblem } from '#web/lib/text-problem.ts';

/** One field of the ticket form. */
export interface FormLine {
  /** As a refusal names it. */
  name: string;
  label: string;
  max: number;
  required: boolean;
  example?: string;
  hint?: string;
}

export function formLines(asked: FormFields, topic: PortalTopic | undefined, getsIms: boolean): FormLine[] {
  return [
    {
      name: 'subject',
      label: t('portal.subject'),
      example: t('portal.subjectExample'),
      max: LIMITS.subject,
      required: true,
    },
    {
      name: 'description',
      label: t('portal.description'),
      example: t('portal.descriptionExample'),
      max: LIMITS.message,
      required: true,
    },
    ...(topic?.fields ?? []).map(({ id, label, hint, required }) => ({
      name: `answers.${id}`,
      label,
      hint,
      required,
      max: TOPIC_LIMITS.answer,
    })),
    ...DETAIL_FIELDS.filter((name) => asked[name]).map((name) => ({
      name,
      label: t(`ui.detail.${name}`),
      example: t(`portal.example.${name}`),
      max: DETAIL_LIMIT,
      required: asked[name] === 'required',
    })),
    {
      name: 'email',
      label: t('portal.email'),
      hint: t(getsIms ? 'portal.emailWithIms' : 'portal.emailWithoutIms'),
      max: LIMITS.email,
      required: false,
    },
  ];
}

const EMAIL = /^\s*([^\s@＠]+[@＠][^\s@＠]+[.．][^\s@＠]+\s*)?$/;

export function lineProblem({ name, label, max, required }: FormLine, text = ''): string | undefined {
  return name === 'email' && !EMAIL.test(text)
    ? t('portal.badEmail')
    : textProblem(text, label, max, required);
}
