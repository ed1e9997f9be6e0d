import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { lindens } from '#contracts/platform/lindens.ts';
import { atLeast, ROLE_LABELS } from '#contracts/platform/roles.ts';
import { api, type Output } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { toast } from '#web/ui/toast.ts';

type Limit = Output<'GET /brands/:brandId/refund-settings'>['limits'][number];

function LimitDialog({
  brandId,
  limit,
  onClose,
}: {
  brandId: number;
  limit: Limit;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ defaultValues: { limit_l: String(limit.limit_l) } });
  const submit = submitWith(form, async (body) => {
    const params = { brandId, userId: limit.user_id };
    const { message } = await api('PUT /brands/:brandId/members/:userId/refund-limit', { params, body });
    await refresh('refunds');
    toast(message);
    onClose();
  });
  return (
    <Dialog open onOpenChange={onClose} title={`Limit for ${limit.name}`}>
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field
          label="L$ in 24 hours"
          hint="With 0, each of their refunds needs approval."
          error={form.formState.errors.limit_l?.message}
        >
          <Input inputMode="numeric" {...form.register('limit_l')} />
        </Field>
        <FormFooter form={form} action="Save" onCancel={onClose} />
      </form>
    </Dialog>
  );
}

export function LimitsCard({ brandId, limits }: { brandId: number; limits: Limit[] }): ReactNode {
  const [edited, setEdited] = useState<Limit>();
  const listed = limits.filter(({ role }) => !atLeast(role, 'co-owner'));
  if (listed.length === 0) return null;
  return (
    <Card title="Members' limits" description="What each may refund in 24 hours without your approval.">
      <ul className="-my-2 divide-y">
        {listed.map((limit) => (
          <li key={limit.user_id} className="flex items-center gap-3 py-2">
            <p className="min-w-0 flex-1 wrap-anywhere">
              <bdi className="font-medium">{limit.name}</bdi>{' '}
              <span className="text-xs text-muted">{ROLE_LABELS[limit.role]}</span>
            </p>
            <span className="tabular-nums">{lindens(limit.limit_l)}</span>
            <Button
              size="sm"
              aria-label={`Change the limit of ${limit.name}`}
              onClick={() => setEdited(limit)}
            >
              Change
            </Button>
          </li>
        ))}
      </ul>
      {edited && <LimitDialog brandId={brandId} limit={edited} onClose={() => setEdited(undefined)} />}
    </Card>
  );
}
