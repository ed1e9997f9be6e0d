import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { SourceKind } from '#contracts/integrations/sales-sources/rules.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { toast } from '#web/ui/toast.ts';

interface Props {
  kind: SourceKind;
  name: 'salt' | 'forward_url';
  label: string;
  hint?: string;
  /** A salt is never shown again. */
  saved?: string;
  action: string;
}

/** One of a source's settings, with its own button. */
export function SettingForm({ kind, name, label, hint, saved = '', action }: Props): ReactNode {
  const params = { brandId: useBrand().id, kind };
  const form = useForm<Record<string, string>>({ values: { [name]: saved } });
  const { errors, isSubmitting } = form.formState;
  const submit = submitWith(form, async (body) => {
    toast((await api('PUT /brands/:brandId/sales-sources/:kind', { params, body })).message);
    await refresh('sales');
    if (name === 'salt') form.reset();
  });
  return (
    <form onSubmit={submit} className="w-full text-ink">
      <Field label={label} hint={hint} error={errors[name]?.message ?? errors.root?.message}>
        <div className="flex flex-wrap gap-2">
          <Input autoComplete="off" spellCheck={false} className="flex-1 basis-48" {...form.register(name)} />
          <Button type="submit" busy={isSubmitting}>
            {action}
          </Button>
        </div>
      </Field>
    </form>
  );
}
