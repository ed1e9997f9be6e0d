import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import type { SiteContent } from '#contracts/platform/site/routes.ts';
import { api } from '#web/lib/api.ts';
import { apiQuery, queryClient, useApi } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Clashes } from '#web/ui/Clash.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { Field, Input, Textarea } from '#web/ui/Field.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { perform } from './api.ts';
import { toLines } from './lines.ts';
import { SiteLogo } from './SiteLogo.tsx';

interface SiteValues extends Omit<SiteContent, 'claims' | 'trusted_by'> {
  claims: string;
  trusted_by: string;
}

function siteValues({ name, contact, guarantee, claims, trusted_by, testimonials }: SiteContent): SiteValues {
  return {
    name,
    contact,
    guarantee,
    testimonials,
    claims: claims.join('\n'),
    trusted_by: trusted_by.join('\n'),
  };
}

function SiteForm({ site }: { site: SiteContent }): ReactNode {
  const shared = useSharedForm({ saved: site, toValues: siteValues, draftKey: `user-${useUser()?.id}:site` });
  const { form } = shared;
  const quotes = useFieldArray({ control: form.control, name: 'testimonials' });
  const { errors, isSubmitting } = form.formState;
  const submit = shared.submitWith(async ({ values, previous }) => {
    await perform(
      api('PUT /operator/site', {
        body: { ...values, claims: toLines(values.claims), trusted_by: toLines(values.trusted_by), previous },
      }),
    );
    shared.startFrom(await queryClient.fetchQuery(apiQuery('GET /site')));
  });
  const add = (
    <Button size="sm" icon={Plus} onClick={() => quotes.append({ quote: '', person: '', role: '' })}>
      Add a testimonial
    </Button>
  );
  return (
    <form onSubmit={submit} className="flex flex-col gap-5">
      <Card title="Your site">
        <Field
          label="Site name"
          hint="It stands in pages, codes and receipts. Merchants’ objects take it with their next script."
          error={errors.name?.message}
        >
          <Input {...form.register('name')} />
        </Field>
        <Field
          label="Contact"
          hint="How merchants reach you, such as your avatar name. It stands in every footer."
          error={errors.contact?.message}
        >
          <Input {...form.register('contact')} />
        </Field>
        <Field
          label="Guarantee"
          hint="A promise that you will keep, shown where a plan is bought. Leave it empty to make none."
          error={errors.guarantee?.message}
        >
          <Input {...form.register('guarantee')} />
        </Field>
        <SiteLogo />
      </Card>
      <Card
        title="Landing page"
        description="Say only what is true of your desk. An empty section is hidden."
      >
        <Field label="Claims" hint="One to a line." error={errors.claims?.message}>
          <Textarea rows={2} {...form.register('claims')} />
        </Field>
        <Field label="Trusted by" hint="One brand to a line." error={errors.trusted_by?.message}>
          <Textarea rows={3} {...form.register('trusted_by')} />
        </Field>
      </Card>
      <Card title="Testimonials" action={add}>
        {quotes.fields.map(({ id }, index) => {
          const problems = errors.testimonials?.[index];
          return (
            <fieldset
              key={id}
              aria-label={`Testimonial ${index + 1}`}
              className="grid min-w-0 grid-cols-2 gap-3 border-t pt-4"
            >
              <Field
                label="Quote"
                className="col-span-2"
                error={problems?.quote?.message}
                aside={
                  <IconButton
                    icon={Trash2}
                    label={`Remove testimonial ${index + 1}`}
                    onClick={() => quotes.remove(index)}
                  />
                }
              >
                <Textarea rows={2} {...form.register(`testimonials.${index}.quote`)} />
              </Field>
              <Field label="Person" error={problems?.person?.message}>
                <Input {...form.register(`testimonials.${index}.person`)} />
              </Field>
              <Field label="Role" error={problems?.role?.message}>
                <Input {...form.register(`testimonials.${index}.role`)} />
              </Field>
            </fieldset>
          );
        })}
      </Card>
      <Clashes
        of={shared}
        fields={{ claims: ['claims', 'prose'], trusted_by: ['list of brands', 'prose'] }}
      />
      <FormError message={errors.root?.message ?? errors.testimonials?.message} />
      <Actions>
        <Button type="submit" variant="primary" busy={isSubmitting}>
          Save Changes
        </Button>
      </Actions>
    </form>
  );
}

export function SiteTab(): ReactNode {
  return (
    <Loaded query={useApi('GET /site', {})} failure="Failed to load the site's settings">
      {(site) => <SiteForm site={site} />}
    </Loaded>
  );
}
