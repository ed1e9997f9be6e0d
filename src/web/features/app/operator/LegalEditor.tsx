import type { ReactNode } from 'react';
import type { EditedLegalPage } from '#contracts/app/legal/routes.ts';
import { LEGAL_TITLES } from '#contracts/platform/site/legal-pages.ts';
import { api } from '#web/lib/api.ts';
import { useUser } from '#web/lib/session.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { Clashes } from '#web/ui/Clash.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Textarea } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { perform } from './api.ts';

export function LegalEditor({ saved, onClose }: { saved: EditedLegalPage; onClose: () => void }): ReactNode {
  const { page } = saved;
  const shared = useSharedForm({
    saved,
    toValues: ({ text }) => ({ text }),
    draftKey: `user-${useUser()?.id}:legal-${page}`,
  });
  const { form } = shared;
  const discard = (): void => {
    form.reset();
    onClose();
  };
  const submit = shared.submitWith(async ({ values, previous }) => {
    await perform(api('PUT /operator/legal/:page', { params: { page }, body: { ...values, previous } }));
    discard();
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      shape="lg"
      title={LEGAL_TITLES[page]}
      description="Each change is a new version, which every merchant is asked to accept."
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field
          label="Text"
          hint="Plain text. A line that starts with # is a heading. Publish it empty to take the page down."
          error={form.formState.errors.text?.message}
        >
          <Textarea rows={16} {...form.register('text')} />
        </Field>
        <Clashes of={shared} fields={{ text: ['text', 'prose'] }} />
        <FormFooter form={form} action="Publish" onCancel={discard} />
      </form>
    </Dialog>
  );
}
