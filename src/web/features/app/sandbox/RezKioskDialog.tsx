import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { SandboxAvatar } from '#contracts/app/sandbox/routes.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { toast } from '#web/ui/toast.ts';
import { codeIn } from './api.ts';

interface Props {
  owner: SandboxAvatar;
  brandId?: string;
  onClose: () => void;
}

export function RezKioskDialog({ owner, brandId = '', onClose }: Props): ReactNode {
  const form = useForm({ defaultValues: { brand_id: brandId, hud_secret: '' } });
  const { errors } = form.formState;
  const submit = submitWith(form, async ({ brand_id, hud_secret }) => {
    const body = { brand_id, hud_secret: codeIn(hud_secret), owner_uuid: owner.uuid };
    await api('POST /sandbox/kiosks', { body });
    await refresh('sandbox');
    toast('The kiosk is rezzed and paired.');
    onClose();
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Rez a kiosk"
      description={`${owner.name} will own it. Your brand's setup guide shows its HUD secret, and leads here with its number.`}
      focusOn={brandId ? '[name=hud_secret]' : undefined}
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label="Brand number" error={errors.brand_id?.message}>
          <Input
            inputMode="numeric"
            {...form.register('brand_id', { required: 'Brand number is required' })}
          />
        </Field>
        <Field label="HUD secret" hint="Or paste the whole kiosk script." error={errors.hud_secret?.message}>
          <Input autoComplete="off" className="font-mono" {...form.register('hud_secret')} />
        </Field>
        <FormFooter form={form} action="Rez and pair" onCancel={onClose} />
      </form>
    </Dialog>
  );
}
