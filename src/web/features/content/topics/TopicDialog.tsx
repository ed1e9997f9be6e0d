import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import type { StaffTopic, TopicInput } from '#contracts/content/topics/routes.ts';
import { TOPIC_LIMITS } from '#contracts/content/topics/rules.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { textRules } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { Clashes } from '#web/ui/Clash.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Checkbox, Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { toast } from '#web/ui/toast.ts';

const BLANK: TopicInput = { name: '', hint: '', fields: [] };
const HINT_RULES = textRules('Hint', TOPIC_LIMITS.hint, { required: false });

/** Edits `topic`, or without one, adds a topic. */
export function TopicDialog({ topic, onClose }: { topic?: StaffTopic; onClose: () => void }): ReactNode {
  const brandId = useBrand().id;
  const shared = useSharedForm<TopicInput, TopicInput>({
    saved: topic ?? BLANK,
    toValues: ({ name, hint, fields }) => ({ name, hint, fields }),
    draftKey: useDraftKey(`topic-${topic?.id ?? 'new'}`),
  });
  const { form } = shared;
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'fields', keyName: 'key' });
  const { errors } = form.formState;
  const close = (): void => {
    form.reset();
    onClose();
  };
  const submit = shared.submitWith(async ({ values, previous }) => {
    const { message } = await (topic
      ? api('PUT /brands/:brandId/topics/:topicId', {
          params: { brandId, topicId: topic.id },
          body: { ...values, previous },
        })
      : api('POST /brands/:brandId/topics', { params: { brandId }, body: values }));
    await refresh('topics');
    toast(message);
    close();
  }, 'Failed to save the topic');
  const note = topic?.preset
    ? 'Our wording is shown in eight languages. Once you change a text, add its translations yourself.'
    : undefined;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      shape="md"
      title={topic ? 'Edit topic' : 'Add a topic'}
      description={note}
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label="Name" error={errors.name?.message}>
          <Input autoComplete="off" {...form.register('name', textRules('Name', TOPIC_LIMITS.name))} />
        </Field>
        <Field
          label="What to tell us (optional)"
          hint="Shown under the topic's name."
          error={errors.hint?.message}
        >
          <Input autoComplete="off" {...form.register('hint', HINT_RULES)} />
        </Field>
        {fields.map(({ key }, at) => (
          <fieldset
            key={key}
            aria-label={`Field ${at + 1}`}
            className="grid min-w-0 gap-3 rounded-md border bg-raised p-3 sm:grid-cols-2"
          >
            <Field label="Label" error={errors.fields?.[at]?.label?.message}>
              <Input
                autoComplete="off"
                {...form.register(`fields.${at}.label`, textRules('Label', TOPIC_LIMITS.label))}
              />
            </Field>
            <Field label="Hint (optional)" error={errors.fields?.[at]?.hint?.message}>
              <Input autoComplete="off" {...form.register(`fields.${at}.hint`, HINT_RULES)} />
            </Field>
            <div className="col-span-full -my-1 flex items-center justify-between">
              <Checkbox label="Required" {...form.register(`fields.${at}.required`)} />
              <IconButton icon={Trash2} label={`Remove field ${at + 1}`} onClick={() => remove(at)} />
            </div>
          </fieldset>
        ))}
        <Button
          size="sm"
          icon={Plus}
          className="self-start"
          disabled={fields.length >= TOPIC_LIMITS.fields}
          onClick={() => append({ label: '', hint: '', required: false })}
        >
          Add a field to its form
        </Button>
        <Clashes of={shared} fields={{}} />
        <FormFooter form={form} action="Save topic" onCancel={close} />
      </form>
    </Dialog>
  );
}
