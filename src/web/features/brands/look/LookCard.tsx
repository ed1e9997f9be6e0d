import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { paletteOf } from '#contracts/brands/look/accent.ts';
import type { Look } from '#contracts/brands/look/routes.ts';
import { COLOUR, LOOK_LIMITS } from '#contracts/brands/look/rules.ts';
import { LANGUAGE_LABELS } from '#contracts/platform/language-names.ts';
import { LANGUAGES } from '#contracts/platform/languages.ts';
import { api } from '#web/lib/api.ts';
import { refresh, useApi } from '#web/lib/queries.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Clashes } from '#web/ui/Clash.tsx';
import { CopyButton } from '#web/ui/CopyButton.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { Field, Input, Select } from '#web/ui/Field.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { toast } from '#web/ui/toast.ts';
import { useBrand } from '../brand/api.ts';
import { useDraftKey } from '../brand/draft-key.ts';
import { PortalPreviewLink } from '../profile/PortalPreviewLink.tsx';
import { BannerField } from './BannerField.tsx';
import { MessageVersions } from './MessageVersions.tsx';

const OUR_TEAL = '#14b8a6';

function Shades({ colour }: { colour: string }): ReactNode {
  return Object.entries(paletteOf(colour)).map(([theme, { accent, on_accent }]) => (
    <span
      key={theme}
      className="rounded-md px-2.5 text-xs leading-9 font-medium capitalize"
      style={{ background: accent, color: on_accent }}
    >
      {theme}
    </span>
  ));
}

function LookForm({ look, publicUrl }: { look: Look; publicUrl: string }): ReactNode {
  const params = { brandId: useBrand().id };
  const shared = useSharedForm({
    saved: look,
    toValues: ({ slug, accent, theme, sign_language }) => ({
      slug: slug ?? '',
      accent: accent ?? '',
      theme,
      sign_language,
    }),
    draftKey: useDraftKey('look'),
  });
  const { form } = shared;
  const typed = useWatch({ control: form.control, name: 'accent' }).trim();
  const colour = COLOUR.test(typed) ? typed : undefined;
  const { errors, isSubmitting, isDirty } = form.formState;
  const submit = shared.submitWith(async ({ edits, previous }) => {
    const saved = await api('PUT /brands/:brandId/look', { params, body: { ...edits, previous } });
    await refresh('brand');
    shared.startFrom(saved.look);
    toast(saved.message);
  }, 'Failed to save the portal');
  const address = look.slug && `${publicUrl}/s/${look.slug}`;
  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <BannerField url={look.banner_url} colour={colour} />
      <div className="grid gap-4 sm:grid-cols-2">
        <Field
          label="Accent colour"
          hint="It is made lighter or darker where a theme needs that to be read."
          error={errors.accent?.message}
          className="col-span-full"
        >
          <div className="flex flex-wrap gap-2">
            <input
              type="color"
              aria-label="Pick a colour"
              value={colour ?? OUR_TEAL}
              onChange={({ target }) => form.setValue('accent', target.value, { shouldDirty: true })}
              className="size-9 shrink-0 cursor-pointer rounded-md border border-line-strong bg-raised p-1"
            />
            <Input
              autoComplete="off"
              placeholder="Our teal"
              className="max-w-28"
              {...form.register('accent')}
            />
            {colour && <Shades colour={colour} />}
          </div>
        </Field>
        <Field label="Theme" hint="A visitor can still switch.">
          <Select {...form.register('theme')}>
            <option value="dark">Dark</option>
            <option value="light">Light</option>
            <option value="device">As the visitor's device</option>
          </Select>
        </Field>
        <Field label="Language of the kiosk's sign" hint="Whoever touches it is answered in their own.">
          <Select {...form.register('sign_language')}>
            {LANGUAGES.map((language) => (
              <option key={language} value={language}>
                {LANGUAGE_LABELS[language]}
              </option>
            ))}
          </Select>
        </Field>
        <Field
          label="Address"
          hint={
            address
              ? `${address} still leads here if you change this, as your last ${LOOK_LIMITS.formerSlugs} addresses do.`
              : 'For your profile, adverts and notecards.'
          }
          error={errors.slug?.message}
          className="col-span-full"
        >
          <div className="flex items-center gap-2">
            <span className="text-muted">/s/</span>
            <Input
              autoComplete="off"
              autoCapitalize="none"
              placeholder="your-store"
              {...form.register('slug')}
            />
            {address && <CopyButton text={address} />}
          </div>
        </Field>
      </div>
      <Clashes of={shared} fields={{ slug: 'address', accent: 'accent colour' }} />
      <FormError message={errors.root?.message} />
      <Actions>
        <Button type="submit" variant="primary" busy={isSubmitting} disabled={!isDirty}>
          Save look
        </Button>
      </Actions>
    </form>
  );
}

export function LookCard(): ReactNode {
  const query = useApi('GET /brands/:brandId/look', { params: { brandId: useBrand().id } });
  return (
    <Card
      title="Look"
      description="Make the portal your store's own. Its logo and message are under Profile."
      action={<PortalPreviewLink />}
    >
      <Loaded query={query} failure="Failed to load the portal's look">
        {({ look, public_url }) => (
          <>
            <LookForm look={look} publicUrl={public_url} />
            <MessageVersions versions={look.versions} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
