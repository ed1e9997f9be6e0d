import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { BrandPage } from '#web/features/brands/brand/BrandPage.tsx';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { LogoCard, type LogoChange } from '#web/features/brands/profile/LogoCard.tsx';
import { PortalPreviewLink } from '#web/features/brands/profile/PortalPreviewLink.tsx';
import {
  BasicInformation,
  CustomMessage,
  profileValues,
  SocialLinks,
} from '#web/features/brands/profile/ProfileFields.tsx';
import { ApiError, errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, useFormDraft } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { toast } from '#web/ui/toast.ts';

async function uploadLogo(brandId: number, file: File): Promise<void> {
  await api('POST /brands/:brandId/logo', { params: { brandId }, files: { logo: [file] } }).catch(
    (error: unknown) => {
      throw new ApiError(400, { error: errorMessage(error, 'Failed to upload logo.') });
    },
  );
}

function edited<Values extends object>(values: Values, dirty: Record<string, unknown> = {}): Partial<Values> {
  return Object.fromEntries(Object.entries(values).filter(([field]) => dirty[field])) as Partial<Values>;
}

export default function ProfilePage(): ReactNode {
  const brand = useBrand();
  const form = useForm({ defaultValues: profileValues(brand), mode: 'onChange' });
  useFormDraft(form, useDraftKey('profile'));
  const [logo, setLogo] = useState<LogoChange>();
  const { errors, dirtyFields, isDirty, isSubmitting } = form.formState;
  const changed = isDirty || logo !== undefined;

  const startOver = (from = brand): void => {
    form.reset(profileValues(from));
    setLogo(undefined);
  };
  const submit = submitWith(
    form,
    async (values) => {
      // Only what was edited is sent, so that a colleague's changes to the rest stand.
      const links = edited(values.social_links, dirtyFields.social_links);
      const body = {
        ...edited(values, dirtyFields),
        social_links: dirtyFields.social_links && { ...brand.social_links, ...links },
        logo_url: logo === 'delete' ? null : undefined,
      };
      const saved = await api('PUT /brands/:brandId/profile', { params: { brandId: brand.id }, body });
      if (typeof logo === 'object') await uploadLogo(brand.id, logo.file);
      await refresh('brand');
      startOver(saved.brand);
      toast(saved.message);
    },
    ['Failed to update brand settings', 'Network error updating brand settings'],
  );

  return (
    <BrandPage
      title="Brand Profile"
      description="What customers see on your portal."
      actions={<PortalPreviewLink />}
    >
      <form noValidate onSubmit={submit} className="flex flex-col gap-5 **:scroll-my-20">
        <BasicInformation form={form} />
        <LogoCard change={logo} onChange={setLogo} />
        <CustomMessage form={form} />
        <SocialLinks form={form} />
        <div className="sticky bottom-0 flex flex-col gap-2 border-t bg-surface pt-2 pb-3">
          <FormError message={errors.root?.message} />
          <Actions>
            <span className="me-auto text-xs text-muted">{changed && 'Unsaved changes'}</span>
            <Button disabled={!changed} onClick={() => startOver()}>
              Cancel
            </Button>
            <Button type="submit" variant="primary" busy={isSubmitting}>
              Save Changes
            </Button>
          </Actions>
        </div>
      </form>
    </BrandPage>
  );
}
