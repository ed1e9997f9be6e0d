import { useRef, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { DEFAULT_TEMPLATES, templateProblem } from '#contracts/brands/templates/placeholders.ts';
import type { Template } from '#contracts/brands/templates/routes.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { api } from '#web/lib/api.ts';
import { refresh } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Clashes } from '#web/ui/Clash.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { Counter, Field, Textarea } from '#web/ui/Field.tsx';
import { toast } from '#web/ui/toast.ts';
import { useBrand } from '../brand/api.ts';
import { useDraftKey } from '../brand/draft-key.ts';
import { sampleValues } from './catalogue.ts';
import { PLACEHOLDER_CHIP } from './Legend.tsx';
import { Preview } from './Preview.tsx';

export function TemplateForm({ template, onClose }: { template: Template; onClose: () => void }): ReactNode {
  const brand = useBrand();
  const { template_type } = template;
  const standard = DEFAULT_TEMPLATES[template_type];
  const values = sampleValues(template_type, brand, useUser()?.avatarName ?? '');
  const shared = useSharedForm({
    mode: 'onChange',
    saved: template,
    toValues: ({ im_template, notecard_template }) => ({
      im_template,
      notecard_template: notecard_template ?? '',
    }),
    draftKey: useDraftKey(`template-${template_type}`),
  });
  const { form } = shared;
  const text = useWatch({ control: form.control, name: 'im_template' });
  const { errors, isSubmitting } = form.formState;
  const root = useRef<HTMLFormElement>(null);

  const setText = (next: string): void =>
    form.setValue('im_template', next, { shouldDirty: true, shouldValidate: true });
  const insert = (placeholder: string): void => {
    const area = root.current?.querySelector('textarea');
    if (!area) return;
    area.setRangeText(placeholder, area.selectionStart, area.selectionEnd, 'end');
    area.focus();
    setText(area.value);
  };
  const close = (): void => {
    form.reset();
    onClose();
  };
  const submit = shared.submitWith(async ({ edits, previous }) => {
    const body = { template_type, ...edits, previous };
    const { message } = await api('POST /brands/:brandId/inworld-notifications/templates', {
      params: { brandId: brand.id },
      body,
    });
    await refresh('templates');
    toast(message);
    close();
  }, 'Failed to save template');

  return (
    <form ref={root} onSubmit={submit} className="flex flex-col gap-4">
      <Field
        label="Instant message"
        error={errors.im_template?.message}
        aside={<Counter text={text} max={LIMITS.imTemplate} />}
      >
        <Textarea
          autoFocus
          rows={3}
          {...form.register('im_template', { validate: (typed) => templateProblem(typed) ?? true })}
        />
      </Field>
      <div role="group" aria-label="Insert a placeholder" className="-mt-2 flex flex-wrap gap-1.5">
        {Object.keys(values).map((name) => (
          <button
            key={name}
            type="button"
            className={`${PLACEHOLDER_CHIP} h-6 hover:underline`}
            onClick={() => insert(`[${name}]`)}
          >
            [{name}]
          </button>
        ))}
      </div>
      <Preview template={text.trim() ? text : standard} values={values} />
      <Field
        label="Notecard text"
        hint={`Optional. Your store's avatar writes it, with the placeholders filled in. Without one, the kiosk gives its own notecard named ${template_type}, unchanged.`}
        error={errors.notecard_template?.message}
      >
        <Textarea rows={2} {...form.register('notecard_template')} />
      </Field>
      <Clashes
        of={shared}
        fields={{ im_template: ['instant message', 'prose'], notecard_template: ['notecard text', 'prose'] }}
      />
      <FormError message={errors.root?.message} />
      <Actions>
        {text !== standard && (
          <Button variant="ghost" className="me-auto" onClick={() => setText(standard)}>
            Use the default
          </Button>
        )}
        <Button onClick={close}>Cancel</Button>
        <Button type="submit" variant="primary" busy={isSubmitting}>
          Save Template
        </Button>
      </Actions>
    </form>
  );
}
