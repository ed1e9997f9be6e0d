import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { SandboxAvatar } from '#contracts/app/sandbox/routes.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Textarea } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { toast } from '#web/ui/toast.ts';
import { codeIn } from './api.ts';

function RezDialog({ owner, onClose }: { owner: SandboxAvatar; onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { code: '', items: '' } });
  const { errors } = form.formState;
  const submit = submitWith(form, async (typed) => {
    const code = codeIn(typed.code);
    const items = typed.items.split('\n').filter((name) => name.trim());
    await api('POST /sandbox/delivery-boxes', { body: { owner_uuid: owner.uuid, code, items } });
    await refresh('sandbox');
    toast('The delivery box is rezzed and paired.');
    onClose();
  });
  return (
    <Dialog open onOpenChange={onClose} title="Rez a delivery box" description={`${owner.name} will own it.`}>
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label="Script" hint="Copy it from Store, Delivery, Add a box." error={errors.code?.message}>
          <Textarea
            rows={3}
            wrap="off"
            className="font-mono"
            {...form.register('code', { required: 'Paste the script' })}
          />
        </Field>
        <Field label="Boxed products" hint="One name on each line." error={errors.items?.message}>
          <Textarea rows={4} {...form.register('items')} />
        </Field>
        <FormFooter form={form} action="Rez and pair" onCancel={onClose} />
      </form>
    </Dialog>
  );
}

export function RezDeliveryBoxButton({ me }: { me: SandboxAvatar }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" icon={Plus} onClick={() => setOpen(true)}>
        Rez a delivery box
      </Button>
      {isOpen && <RezDialog owner={me} onClose={() => setOpen(false)} />}
    </>
  );
}
