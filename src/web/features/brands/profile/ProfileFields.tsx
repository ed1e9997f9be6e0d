import type { ReactNode } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import type { Brand } from '#contracts/brands/brand/routes.ts';
import {
  descriptionProblem,
  nameProblem,
  SOCIAL_LINKS,
  type SocialLink,
} from '#contracts/brands/profile/rules.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { textRules } from '#web/lib/forms.ts';
import { Card } from '#web/ui/Card.tsx';
import { Counter, Field, Input, Textarea } from '#web/ui/Field.tsx';
import { useBrand } from '../brand/api.ts';

export interface ProfileValues {
  name: string;
  description: string;
  slurl: string;
  custom_message: string;
  social_links: Record<SocialLink, string>;
}

export function profileValues({
  name,
  description,
  slurl,
  custom_message,
  social_links,
}: Brand): ProfileValues {
  const links = Object.fromEntries(SOCIAL_LINKS.map((key) => [key, social_links[key] ?? '']));
  return {
    name,
    description,
    slurl: slurl ?? '',
    custom_message,
    social_links: links as Record<SocialLink, string>,
  };
}

interface Props {
  form: UseFormReturn<ProfileValues>;
}

const LINK_LABELS: Partial<Record<SocialLink, string>> = {
  website: 'Website',
  marketplace_url: 'Marketplace',
};

export function BasicInformation({ form: { register, control, formState } }: Props): ReactNode {
  const brand = useBrand();
  const [name, description] = useWatch({ control, name: ['name', 'description'] });
  // A longer value from the brand's creation stays good until it is changed.
  const ifChanged =
    (saved: string, problemWith: (text: string, saved: string) => string | undefined) => (text: string) =>
      text === saved || (problemWith(text, saved) ?? true);
  const counter = (text: string, saved: string, max: number): ReactNode =>
    (text !== saved || text.length <= max) && <Counter text={text} max={max} />;
  return (
    <Card title="Basic Information">
      <Field
        label="Brand name"
        error={formState.errors.name?.message}
        aside={counter(name, brand.name, LIMITS.profileName)}
      >
        <Input
          autoComplete="off"
          {...register('name', {
            required: 'Brand name is required',
            validate: ifChanged(brand.name, nameProblem),
          })}
        />
      </Field>
      <Field
        label="Description"
        hint="One line under your name, with no links allowed."
        error={formState.errors.description?.message}
        aside={counter(description, brand.description, LIMITS.profileDescription)}
      >
        <Textarea
          rows={1}
          className="field-sizing-content resize-none"
          {...register('description', { validate: ifChanged(brand.description, descriptionProblem) })}
        />
      </Field>
      <Field
        label="Store SLURL"
        hint="Where your store stands in Second Life."
        error={formState.errors.slurl?.message}
      >
        <Input
          inputMode="url"
          placeholder="https://maps.secondlife.com/secondlife/…"
          {...register('slurl', textRules('SLURL', LIMITS.slurl, { required: false }))}
        />
      </Field>
    </Card>
  );
}

export function CustomMessage({ form: { register, control, formState } }: Props): ReactNode {
  const text = useWatch({ control, name: 'custom_message' });
  return (
    <Card title="Custom Message" description="Customers read this first, above the ticket form.">
      <Field
        label="Message"
        error={formState.errors.custom_message?.message}
        aside={<Counter text={text} max={LIMITS.customMessage} />}
      >
        <Textarea
          {...register(
            'custom_message',
            textRules('Custom message', LIMITS.customMessage, { required: false }),
          )}
        />
      </Field>
    </Card>
  );
}

export function SocialLinks({ form: { register, formState } }: Props): ReactNode {
  return (
    <Card title="Social Media & Links" description="Shown on your portal. Leave out any that you do not use.">
      <div className="grid gap-4 sm:grid-cols-2">
        {SOCIAL_LINKS.map((key) => (
          <Field
            key={key}
            label={LINK_LABELS[key] ?? `Social link ${key.at(-1)}`}
            error={formState.errors.social_links?.[key]?.message}
          >
            <Input
              type="url"
              placeholder="https://"
              {...register(`social_links.${key}`, textRules('A link', LIMITS.url, { required: false }))}
            />
          </Field>
        ))}
      </div>
    </Card>
  );
}
