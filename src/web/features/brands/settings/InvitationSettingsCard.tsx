import type { ReactNode } from 'react';
import { Controller } from 'react-hook-form';
import { SETTING_RANGES } from '#contracts/brands/settings/ranges.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { api } from '#web/lib/api.ts';
import { textRules } from '#web/lib/forms.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { useBrand } from '../brand/api.ts';
import { rangeRules, useSettingForm } from './use-setting-form.ts';

const NUMBERS = [
  { name: 'invitation_expiry_hours', label: 'Invitation expiry, in hours', note: '168 is a week.' },
  { name: 'max_team_size', label: 'Maximum team size', note: 'The owner and pending invitations count.' },
] as const;

export function InvitationSettingsCard(): ReactNode {
  const brand = useBrand();
  const saved = {
    managers_can_invite: brand.managers_can_invite,
    invitation_expiry_hours: String(brand.invitation_expiry_hours),
    max_team_size: String(brand.max_team_size),
    kiosk_slurl: brand.kiosk_slurl ?? '',
  };
  const { form, submit } = useSettingForm(saved, 'invitation settings', async (body) => {
    await api('PUT /brands/:brandId/profile', { params: { brandId: brand.id }, body });
    return { message: 'Invitation settings saved successfully' };
  });
  const { errors, isDirty, isSubmitting } = form.formState;

  return (
    <Card title="Team Invitation Settings">
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Controller
          control={form.control}
          name="managers_can_invite"
          render={({ field }) => (
            <Switch
              label="Managers can invite"
              description="They can invite representatives and other managers."
              checked={field.value}
              onChange={field.onChange}
            />
          )}
        />
        <div className="grid gap-4 sm:grid-cols-2">
          {NUMBERS.map(({ name, label, note }) => (
            <Field
              key={name}
              label={label}
              hint={`From ${SETTING_RANGES[name].min} to ${SETTING_RANGES[name].max}. ${note}`}
              error={errors[name]?.message}
            >
              <Input
                inputMode="numeric"
                autoComplete="off"
                className="tabular-nums"
                {...form.register(name, rangeRules(SETTING_RANGES[name]))}
              />
            </Field>
          ))}
        </div>
        <Field
          label="Kiosk SLURL"
          hint="Where your kiosk stands. It fills [KIOSK_SLURL] in your messages."
          error={errors.kiosk_slurl?.message}
        >
          <Input
            inputMode="url"
            {...form.register('kiosk_slurl', textRules('Kiosk SLURL', LIMITS.slurl, { required: false }))}
          />
        </Field>
        <FormError message={errors.root?.message} />
        <Actions>
          <Button type="submit" busy={isSubmitting} disabled={!isDirty}>
            Save
          </Button>
        </Actions>
      </form>
    </Card>
  );
}
