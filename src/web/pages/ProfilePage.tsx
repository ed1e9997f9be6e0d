import type { ReactNode } from 'react';
import type { Brand } from '#contracts/brands/brand/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { BrandPage } from '#web/features/brands/brand/BrandPage.tsx';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { LogoCard } from '#web/features/brands/profile/LogoCard.tsx';
import { PortalPreviewLink } from '#web/features/brands/profile/PortalPreviewLink.tsx';
import {
  BasicInformation,
  CustomMessage,
  profileValues,
  SocialLinks,
  type ProfileValues,
} from '#web/features/brands/profile/ProfileFields.tsx';
import { useLogoDraft } from '#web/features/brands/profile/use-logo-draft.ts';
import { ApiError, errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { editedFields } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Clashes } from '#web/ui/Clash.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { toast } from '#web/ui/toast.ts';

async function uploadLogo(brandId: number, file: File): Promise<void> {
  await api('POST /brands/:brandId/logo', { params: { brandId }, files: { logo: [file] } }).catch(
    (error: unknown) => {
      throw new ApiError(400, { error: errorMessage(error, 'Failed to upload logo.') });
    },
  );
}

export default function ProfilePage(): ReactNode {
  const brand = useBrand();
  const shared = useSharedForm<Brand, ProfileValues>({
    saved: brand,
    toValues: profileValues,
    draftKey: useDraftKey('profile'),
    mode: 'onChange',
  });
  const { form } = shared;
  const [logo, setLogo] = useLogoDraft();
  const { errors, defaultValues, isDirty, isSubmitting } = form.formState;
  const changed = isDirty || logo !== undefined;

  const startOver = (): void => {
    shared.startFrom(brand);
    setLogo(undefined);
  };
  const submit = shared.submitWith(
    async ({ edits: { social_links, ...edits }, previous }) => {
      const body = {
        ...edits,
        previous,
        // The links are saved as one, so those that were not edited here go as a colleague may have left them.
        social_links: social_links && {
          ...brand.social_links,
          ...editedFields(social_links, defaultValues?.social_links),
        },
        logo_url: logo === 'delete' ? null : undefined,
      };
      const saved = await api('PUT /brands/:brandId/profile', { params: { brandId: brand.id }, body });
      shared.startFrom(saved.brand);
      if (logo instanceof File) await uploadLogo(brand.id, logo);
      await refresh('brand');
      setLogo(undefined);
      toast(saved.message);
    },
    ['Failed to update brand settings', 'Network error updating brand settings'],
  );

  return (
    <BrandPage
      help="portal"
      title="Brand Profile"
      description="What customers see on your portal."
      actions={<PortalPreviewLink />}
    >
      <form noValidate onSubmit={submit} className="flex flex-col gap-5 **:scroll-my-20">
        <BasicInformation form={form} />
        <LogoCard change={logo} onChange={setLogo} />
        <CustomMessage form={form} />
        <SocialLinks form={form} />
        <Clashes
          of={shared}
          fields={{
            slurl: 'SLURL',
            description: ['description', 'prose'],
            custom_message: ['custom message', 'prose'],
          }}
        />
        <div className="sticky bottom-0 flex flex-col gap-2 border-t bg-surface pt-2 pb-3">
          <FormError message={errors.root?.message} />
          <Actions>
            <span className="me-auto text-xs text-muted">{changed && 'Unsaved changes'}</span>
            <Button disabled={!changed} onClick={startOver}>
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
