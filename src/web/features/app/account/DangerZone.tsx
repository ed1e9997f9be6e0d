import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import type { Account } from '#contracts/app/account/routes.ts';
import { useBrands } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { clearSession } from '#web/lib/session.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';

async function deleteAccount(): Promise<void> {
  await api('DELETE /account');
  clearSession();
  location.replace('/');
}

function DeleteAccountDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  const coOwned = useBrands().data?.brands.filter(({ can }) => can.administer && !can.own) ?? [];
  const form = useForm({ defaultValues: { typed: '' } });
  const typed = useWatch({ control: form.control, name: 'typed' });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Delete Account"
      description="You leave every team, and your active tickets are reassigned. Your replies and notes keep your name. This cannot be undone."
    >
      <form
        onSubmit={submitWith(form, deleteAccount, [
          'Failed to delete account',
          'Network error deleting account',
        ])}
        className="flex flex-col gap-4"
      >
        {coOwned.map((brand) => (
          <Banner key={brand.id} tone="warning">
            The HUD secret of <bdi>{brand.name}</bdi> will be regenerated, so its kiosks stop until they are
            given the new one.
          </Banner>
        ))}
        <Field label={`Type ${name} to confirm`}>
          <Input autoComplete="off" {...form.register('typed')} />
        </Field>
        <FormFooter form={form} action="Delete Account" danger disabled={typed !== name} onCancel={onClose} />
      </form>
    </Dialog>
  );
}

export function DangerZone({ account }: { account: Account }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Card
      title="Danger Zone"
      description="To delete your account, first transfer or delete every brand that you own."
      className="border-danger/40"
      action={
        <Button variant="danger" onClick={() => setOpen(true)}>
          Delete Account
        </Button>
      }
    >
      {open && <DeleteAccountDialog name={account.avatarName} onClose={() => setOpen(false)} />}
    </Card>
  );
}
