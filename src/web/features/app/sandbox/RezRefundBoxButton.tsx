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

const SETUP = /MAX_REFUND = (\d+);\s+integer MAX_DAILY = (\d+);.*?PAIRING_CODE = "(\w+)"/s;

function PasteDialog({ owner, onClose }: { owner: SandboxAvatar; onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { script: '' } });
  const submit = submitWith(form, async ({ script }) => {
    const [, max_refund_l = '', max_daily_l = '', code = ''] = SETUP.exec(script) ?? [];
    await api('POST /sandbox/refund-boxes', {
      body: { owner_uuid: owner.uuid, code, max_refund_l, max_daily_l },
    });
    await refresh('sandbox');
    toast('The refund box is rezzed and paired.');
    onClose();
  });
  const pattern = { value: SETUP, message: "That is not a refund box's script." };
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Rez a refund box"
      description={`${owner.name} will own it, and allow it to take pretend L$.`}
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field
          label="Script"
          hint="Copy it from your brand's Store page, under Refunds."
          error={form.formState.errors.script?.message}
        >
          <Textarea
            rows={5}
            className="max-h-40 font-mono text-xs"
            {...form.register('script', { required: pattern.message, pattern })}
          />
        </Field>
        <FormFooter form={form} action="Rez and pair" onCancel={onClose} />
      </form>
    </Dialog>
  );
}

export function RezRefundBoxButton({ me }: { me: SandboxAvatar }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" icon={Plus} onClick={() => setOpen(true)}>
        Rez a refund box
      </Button>
      {isOpen && <PasteDialog owner={me} onClose={() => setOpen(false)} />}
    </>
  );
}
