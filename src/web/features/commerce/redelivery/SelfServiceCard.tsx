import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { CommerceSettings } from '#contracts/commerce/redelivery/records.ts';
import { REDELIVERY_LIMITS } from '#contracts/commerce/redelivery/rules.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { apiQuery, optimistically, refresh, useApi } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { toast, toastError } from '#web/ui/toast.ts';

const [READ, SAVE] = [
  'GET /brands/:brandId/commerce-settings',
  'PATCH /brands/:brandId/commerce-settings',
] as const;

function Settings({ self_service_enabled, redelivery_url }: CommerceSettings): ReactNode {
  const params = { brandId: useBrand().id };
  const form = useForm({ values: { redelivery_url }, resetOptions: { keepDirtyValues: true } });
  const { errors, isSubmitting } = form.formState;
  const flip = (isOn: boolean): void => {
    const body = { self_service_enabled: isOn };
    optimistically(
      apiQuery(READ, { params }),
      (before) => ({ ...before, ...body }),
      () => api(SAVE, { params, body }),
    ).catch((error: unknown) => toastError(error, 'Failed to save the setting.'));
  };
  const submit = submitWith(
    form,
    async (body) => {
      const saved = await api(SAVE, { params, body });
      form.reset({ redelivery_url: saved.redelivery_url }, { keepDirtyValues: false });
      await refresh('boxes');
      toast(saved.message);
    },
    'Failed to save the link.',
  );
  return (
    <>
      <Switch
        label="Let customers redeliver by themselves"
        description={`Your portal lists their purchases, each with Redeliver, ${REDELIVERY_LIMITS.selfServicePerDay} times a day. No ticket is opened.`}
        checked={self_service_enabled}
        onChange={flip}
      />
      <form onSubmit={submit}>
        <Field
          label="Your own redelivery link"
          hint="Optional. It is shown for a product that no box holds: a web page, or the SLURL of a terminal."
          error={errors.redelivery_url?.message ?? errors.root?.message}
        >
          <div className="flex gap-2">
            <Input
              autoComplete="off"
              inputMode="url"
              placeholder="https://"
              {...form.register('redelivery_url')}
            />
            <Button type="submit" busy={isSubmitting}>
              Save link
            </Button>
          </div>
        </Field>
      </form>
    </>
  );
}

export function SelfServiceCard(): ReactNode {
  const query = useApi(READ, { params: { brandId: useBrand().id } });
  return (
    <Card title="Self-service">
      <Loaded query={query} failure="Failed to load the settings." skeleton={<Skeleton rows={2} />}>
        {(settings) => <Settings {...settings} />}
      </Loaded>
    </Card>
  );
}
