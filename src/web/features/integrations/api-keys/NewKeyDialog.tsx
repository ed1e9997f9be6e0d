import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { API_KEY_NAME_LIMIT } from '#contracts/integrations/api-keys/rules.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, textRules } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { ShownOnce } from '#web/ui/ShownOnce.tsx';

export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const params = { brandId: useBrand().id };
  const [key, setKey] = useState<string>();
  const form = useForm({ defaultValues: { name: '' } });
  const submit = submitWith(
    form,
    async (body) => {
      setKey((await api('POST /brands/:brandId/api-keys', { params, body })).key);
      await refresh('api-keys');
    },
    'Failed to create the key',
  );
  return (
    <Dialog open onOpenChange={onClose} title={key ? 'Your API Key' : 'Create API Key'} shape="md">
      {key ? (
        <ShownOnce label="API key" secret={key} onDone={onClose}>
          Send it as <code className="text-xs">Authorization: Bearer …</code> to the routes under{' '}
          <code className="text-xs">/api/brands/{params.brandId}</code>.
        </ShownOnce>
      ) : (
        <form onSubmit={submit} className="flex flex-col gap-4">
          <Field
            label="Name"
            hint="What will use it. Its replies carry your name, and it ends if you leave the team."
            error={form.formState.errors.name?.message}
          >
            <Input autoComplete="off" {...form.register('name', textRules('Name', API_KEY_NAME_LIMIT))} />
          </Field>
          <FormFooter form={form} action="Create Key" onCancel={onClose} />
        </form>
      )}
    </Dialog>
  );
}
