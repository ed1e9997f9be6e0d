import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { refresh, useApi } from '#web/lib/queries.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { Clashes } from '#web/ui/Clash.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Textarea } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { toast } from '#web/ui/toast.ts';

const groupsIn = (text: string): string[][] =>
  text
    .split('\n')
    .map((line) =>
      line
        .split(/[,;，、]/)
        .map((phrase) => phrase.trim())
        .filter(Boolean),
    )
    .filter(({ length }) => length > 0);

function SynonymsForm({
  saved,
  onClose,
}: {
  saved: { synonyms: string[][] };
  onClose: () => void;
}): ReactNode {
  const params = { brandId: useBrand().id };
  const shared = useSharedForm({
    saved,
    toValues: ({ synonyms }) => ({ synonyms: synonyms.map((group) => group.join(', ')).join('\n') }),
    draftKey: useDraftKey('synonyms'),
  });
  const { form } = shared;
  const discard = (): void => {
    form.reset();
    onClose();
  };
  const submit = shared.submitWith(async ({ values, edits, previous }) => {
    if (edits.synonyms !== undefined) {
      const body = { synonyms: groupsIn(values.synonyms), previous };
      toast((await api('PUT /brands/:brandId/answers/synonyms', { params, body })).message);
      await refresh('faqs');
    }
    discard();
  }, 'Failed to save the synonyms');
  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <Field
        label="Synonyms"
        hint="One group on each line, with commas between its words or phrases. For example: HUD, remote, controller"
        error={form.formState.errors.synonyms?.message}
      >
        <Textarea rows={10} {...form.register('synonyms')} />
      </Field>
      <Clashes of={shared} fields={{ synonyms: ['synonyms', 'prose'] }} />
      <FormFooter form={form} action="Save synonyms" onCancel={discard} />
    </form>
  );
}

export function SynonymsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const query = useApi('GET /brands/:brandId/answers/synonyms', { params: { brandId: useBrand().id } });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Search synonyms"
      description="A customer who searches for one of a group finds the FAQs and public articles that hold any of it."
      shape="lg"
    >
      <Loaded query={query} failure="Failed to load the synonyms">
        {(saved) => <SynonymsForm saved={saved} onClose={onClose} />}
      </Loaded>
    </Dialog>
  );
}
