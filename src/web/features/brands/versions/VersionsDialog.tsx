import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useController, type UseFormReturn } from 'react-hook-form';
import { LANGUAGE_LABELS } from '#contracts/platform/language-names.ts';
import { LANGUAGES, type Language } from '#contracts/platform/languages.ts';
import type { Version } from '#contracts/platform/versions.ts';
import { refresh } from '#web/lib/queries.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Clashes } from '#web/ui/Clash.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input, Textarea } from '#web/ui/Field.tsx';
import { toast } from '#web/ui/toast.ts';
import { useDraftKey } from '../brand/draft-key.ts';
import type { Translatable, VersionField } from './translatable.ts';

interface TextProps {
  form: UseFormReturn<Version>;
  text: VersionField;
  language: Language;
  onBusyChange: (isBusy: boolean) => void;
}

function Text({
  form,
  text: { name, label, own, isLong, editor },
  language,
  onBusyChange,
}: TextProps): ReactNode {
  const { field, fieldState } = useController({ control: form.control, name });
  const error = fieldState.error?.message;
  const Control = isLong ? Textarea : Input;
  return (
    <div className="flex flex-col gap-1.5">
      {editor?.({ label, error, value: field.value, onChange: field.onChange, onBusyChange }) ?? (
        <Field label={label} error={error}>
          <Control lang={language} autoComplete="off" {...field} />
        </Field>
      )}
      {own && (
        <p
          dir="auto"
          className="border-s-2 border-line-strong ps-2 text-xs leading-5 wrap-anywhere whitespace-pre-wrap text-muted"
        >
          {own}
        </p>
      )}
    </div>
  );
}

function VersionForm({ record, language }: { record: Translatable; language: Language }): ReactNode {
  const { fields, versions } = record;
  const textsOf = (version?: Version): Version =>
    Object.fromEntries(fields.map(({ name }) => [name, version?.[name] ?? '']));
  const shared = useSharedForm({
    saved: textsOf(versions[language]),
    toValues: textsOf,
    draftKey: useDraftKey(`${record.draftName}-${language}`),
  });
  const { form } = shared;
  const [isUploading, setUploading] = useState(false);
  const submit = shared.submitWith(async ({ edits, previous }) => {
    // What was not edited goes as it is now, so that a colleague's change to it stays.
    const saved = await record.save(
      language,
      textsOf({ ...versions[language], ...edits } as Version),
      previous,
    );
    await refresh(record.refreshes);
    shared.startFrom(textsOf(saved.versions[language]));
    toast(saved.message);
  }, 'Failed to save the translation');
  const clear = (): void => fields.forEach(({ name }) => form.setValue(name, '', { shouldDirty: true }));
  const { errors, isSubmitting, isDirty } = form.formState;
  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      {fields.map((text) => (
        <Text key={text.name} form={form} text={text} language={language} onBusyChange={setUploading} />
      ))}
      <Clashes
        of={shared}
        fields={Object.fromEntries(fields.map(({ name, label }) => [name, label.toLowerCase()]))}
      />
      <FormError message={errors.root?.message} />
      <Actions>
        {versions[language] && (
          <Button variant="ghost" className="me-auto" onClick={clear}>
            Clear
          </Button>
        )}
        <Button type="submit" variant="primary" busy={isSubmitting} disabled={isUploading || !isDirty}>
          Save {LANGUAGE_LABELS[language]}
        </Button>
      </Actions>
    </form>
  );
}

export default function VersionsDialog({
  record,
  onClose,
}: {
  record: Translatable;
  onClose: () => void;
}): ReactNode {
  const [language, setLanguage] = useState(LANGUAGES.find((each) => record.versions[each]) ?? 'es');
  return (
    <Dialog
      open
      onOpenChange={onClose}
      shape="md"
      title={`Translations of “${record.title}”`}
      description={`Each reader gets the version in their language, and otherwise the wording under each field.${record.isOurs ? ' Our default wording is translated already.' : ''}`}
    >
      <div role="group" aria-label="Language" className="mb-4 grid grid-cols-3 gap-1.5 sm:grid-cols-4">
        {LANGUAGES.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === language}
            onClick={() => setLanguage(each)}
            className="flex h-8 items-center justify-center gap-1 rounded-md border text-xs font-medium text-muted hover:text-ink aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent"
          >
            {LANGUAGE_LABELS[each]}
            {record.versions[each] && (
              <Check role="img" aria-hidden={false} aria-label="translated" className="size-3.5" />
            )}
          </button>
        ))}
      </div>
      <VersionForm key={language} record={record} language={language} />
    </Dialog>
  );
}
