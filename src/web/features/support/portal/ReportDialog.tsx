import { cloneElement, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import {
  REPORT_KINDS,
  REPORT_LIMITS,
  type ReportKind,
  type ReportWord,
} from '#contracts/support/portal/store-reports.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, textRules, useFormDraft } from '#web/lib/forms.ts';
import { t } from '#web/lib/messages.ts';
import { useApi } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input, Select, Textarea } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import type { Trigger } from '#web/ui/OnFirstUse.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { toast } from '#web/ui/toast.ts';
import { useLanguage } from './language.ts';

interface FormProps {
  brandId: number;
  words: Record<ReportWord, string>;
  onClose: () => void;
}

function ReportForm({ brandId, words, onClose }: FormProps): ReactNode {
  const form = useForm({ defaultValues: { kind: 'impersonation' as ReportKind, message: '', contact: '' } });
  useFormDraft(form, `report-${brandId}`);
  const { errors } = form.formState;
  const discard = (): void => {
    form.reset();
    onClose();
  };
  const submit = submitWith(form, async (body) => {
    await api('POST /brands/:brandId/reports', { params: { brandId }, body, token: null });
    discard();
    toast(words.sent);
  });
  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <p className="text-muted">{words.about}</p>
      <Field label={words.kind}>
        <Select {...form.register('kind')}>
          {REPORT_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {words[kind]}
            </option>
          ))}
        </Select>
      </Field>
      <Field label={t('ui.message')} error={errors.message?.message}>
        <Textarea rows={4} {...form.register('message', textRules(t('ui.message'), REPORT_LIMITS.message))} />
      </Field>
      <Field label={words.contact} error={errors.contact?.message}>
        <Input
          {...form.register('contact', textRules(words.contact, REPORT_LIMITS.contact, { required: false }))}
        />
      </Field>
      <FormFooter form={form} action={words.send} onCancel={discard} />
    </form>
  );
}

export default function ReportDialog({ brandId, trigger }: { brandId: number; trigger: Trigger }): ReactNode {
  const [open, setOpen] = useState(true);
  const query = useApi('GET /report-form', { query: { language: useLanguage() } });
  return (
    <>
      {cloneElement(trigger, { onClick: () => setOpen(true) })}
      <Dialog open={open} onOpenChange={setOpen} title={t('portal.report')}>
        <Loaded query={query} failure={t('ui.failed')}>
          {({ words }) => <ReportForm brandId={brandId} words={words} onClose={() => setOpen(false)} />}
        </Loaded>
      </Dialog>
    </>
  );
}
