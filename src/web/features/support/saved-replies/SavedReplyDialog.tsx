import { useState, type ReactNode } from 'react';
import type { SavedReply } from '#contracts/support/saved-replies/routes.ts';
import { QUEUE_LIMITS } from '#contracts/support/tickets/rules.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { textRules } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { Clashes } from '#web/ui/Clash.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Checkbox, Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { pathOf } from './api.ts';
import { ReplyFields, valuesOf } from './ReplyFields.tsx';

const BLANK: SavedReply = {
  id: 0,
  name: '',
  body: '',
  versions: {},
  status: null,
  tags: [],
  redelivers: false,
  personal: false,
};

/** Edits `saved`, or without one, adds a saved reply. */
export function SavedReplyDialog({ saved, onClose }: { saved?: SavedReply; onClose: () => void }): ReactNode {
  const { id: brandId, can } = useBrand();
  const [isPersonal, setPersonal] = useState(saved?.personal ?? !can.editContent);
  const path = pathOf({ personal: isPersonal });
  const shared = useSharedForm({
    saved: saved ?? BLANK,
    toValues: valuesOf,
    draftKey: useDraftKey(`saved-reply-${saved?.id ?? 'new'}`),
  });
  const { form } = shared;
  const discard = (): void => {
    form.reset();
    onClose();
  };
  const submit = shared.submitWith(async ({ values, previous }) => {
    const body = { ...values, status: values.status || null };
    await (saved
      ? api(`PUT /brands/:brandId/${path}/:savedReplyId`, {
          params: { brandId, savedReplyId: saved.id },
          body: { ...body, previous },
        })
      : api(`POST /brands/:brandId/${path}`, { params: { brandId }, body }));
    await refresh('saved-replies');
    discard();
  }, 'Failed to save the reply.');
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={saved ? 'Edit Saved Reply' : 'Add Saved Reply'}
      description={(saved?.personal ?? !can.editContent) ? 'Only you are offered this reply.' : undefined}
      shape="md"
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field
          label="Name"
          hint="What you type after / to find it."
          error={form.formState.errors.name?.message}
        >
          <Input
            autoComplete="off"
            {...form.register('name', textRules('Name', QUEUE_LIMITS.savedReplyName))}
          />
        </Field>
        <ReplyFields form={form} />
        <Checkbox label="Also redeliver the ticket's purchase" {...form.register('redelivers')} />
        {!saved && can.editContent && (
          <Checkbox
            label="Only for me"
            checked={isPersonal}
            onChange={({ target }) => setPersonal(target.checked)}
          />
        )}
        <Clashes of={shared} fields={{ body: ['message', 'prose'], tags: ['tags', 'list'] }} />
        <FormFooter form={form} action="Save Reply" onCancel={discard} />
      </form>
    </Dialog>
  );
}
