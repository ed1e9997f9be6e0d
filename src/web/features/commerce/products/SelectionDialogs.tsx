import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { Product } from '#contracts/commerce/products/routes.ts';
import { PRODUCT_LIMITS } from '#contracts/commerce/products/rules.ts';
import { plural } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, textRules } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input, Select } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';

interface Props {
  chosen: Product[];
  onClose: () => void;
  onDone: () => void;
}

export function GroupDialog({ chosen, onClose, onDone }: Props): ReactNode {
  const params = { brandId: useBrand().id };
  const form = useForm({ defaultValues: { group: chosen.find(({ group }) => group)?.group ?? '' } });
  const submit = submitWith(
    form,
    async ({ group }) => {
      await api('POST /brands/:brandId/products/group', {
        params,
        body: { group, product_ids: chosen.map(({ id }) => id) },
      });
      await refresh('products');
      onDone();
    },
    'Failed to group the products.',
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Group ${plural(chosen.length, 'product')}`}
      description="They stay separate products, and Insights count them as one."
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field
          label="Group"
          hint="Leave it empty to take them out of their group."
          error={form.formState.errors.group?.message}
        >
          <Input
            autoComplete="off"
            {...form.register('group', textRules('Group', PRODUCT_LIMITS.group, { required: false }))}
          />
        </Field>
        <FormFooter form={form} action="Group" onCancel={onClose} />
      </form>
    </Dialog>
  );
}

export function MergeDialog({ chosen, onClose, onDone }: Props): ReactNode {
  const brandId = useBrand().id;
  const [bestSelling] = chosen.toSorted((a, b) => b.sales - a.sales);
  const form = useForm({ defaultValues: { kept: String(bestSelling?.id) } });
  const submit = submitWith(
    form,
    async ({ kept }) => {
      await api('POST /brands/:brandId/products/:productId/merge', {
        params: { brandId, productId: Number(kept) },
        body: { product_ids: chosen.map(({ id }) => id) },
      });
      await refresh('products');
      onDone();
    },
    'Failed to merge the products.',
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Merge ${plural(chosen.length, 'product')}`}
      description="Merge only names of the very same item. Their sales and tickets become one product's, and this cannot be undone."
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label="Name to keep">
          <Select {...form.register('kept')}>
            {chosen.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </Field>
        <FormFooter form={form} action="Merge" danger onCancel={onClose} />
      </form>
    </Dialog>
  );
}
