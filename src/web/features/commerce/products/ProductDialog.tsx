import type { ReactNode } from 'react';
import type { Product } from '#contracts/commerce/products/routes.ts';
import { PRODUCT_LIMITS } from '#contracts/commerce/products/rules.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { textRules } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { Clashes } from '#web/ui/Clash.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input, Textarea } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';

const valuesOf = ({ name, group, notice }: Product): Pick<Product, 'name' | 'group' | 'notice'> => ({
  name,
  group,
  notice,
});

export function ProductDialog({ product, onClose }: { product: Product; onClose: () => void }): ReactNode {
  const params = { brandId: useBrand().id, productId: product.id };
  const shared = useSharedForm({
    saved: product,
    toValues: valuesOf,
    draftKey: useDraftKey(`product-${product.id}`),
  });
  const { form } = shared;
  const { errors } = form.formState;
  const discard = (): void => {
    form.reset();
    onClose();
  };
  const submit = shared.submitWith(async ({ edits, previous }) => {
    await api('PATCH /brands/:brandId/products/:productId', { params, body: { ...edits, previous } });
    await refresh('products');
    discard();
  }, 'Failed to save the product.');

  return (
    <Dialog open onOpenChange={onClose} title="Edit Product" shape="md">
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field
          label="Name"
          hint="Sales under its former names still count for it."
          error={errors.name?.message}
        >
          <Input autoComplete="off" {...form.register('name', textRules('Name', PRODUCT_LIMITS.name))} />
        </Field>
        <Field
          label="Group (optional)"
          hint="Insights count a group as one, such as a dress in all its colours."
          error={errors.group?.message}
        >
          <Input
            autoComplete="off"
            {...form.register('group', textRules('Group', PRODUCT_LIMITS.group, { required: false }))}
          />
        </Field>
        <Field
          label="Known issue (optional)"
          hint="Anyone who opens your portal sees it, above the ticket form."
          error={errors.notice?.message}
        >
          <Textarea
            {...form.register('notice', textRules('Notice', PRODUCT_LIMITS.notice, { required: false }))}
          />
        </Field>
        <Clashes of={shared} fields={{ notice: ['known issue', 'prose'] }} />
        <FormFooter form={form} action="Save Product" onCancel={discard} />
      </form>
    </Dialog>
  );
}
