import { useId, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { ItemMatch } from '#contracts/commerce/redelivery/records.ts';
import { plural } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { refresh, useApi } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';

export function MatchDialog({ matches, onClose }: { matches: ItemMatch[]; onClose: () => void }): ReactNode {
  const params = { brandId: useBrand().id };
  const listId = useId();
  const items = useApi('GET /brands/:brandId/box-items', { params }).data?.items.filter(
    ({ can_give }) => can_give,
  );
  const form = useForm({
    defaultValues: {
      names: matches.map(
        ({ item_name, chosen_name, suggestion }) => (item_name ? chosen_name : suggestion) ?? '',
      ),
    },
  });
  const isHeld = (name: string): true | string =>
    !name || !items || items.some((item) => item.name === name) || 'Choose an item from the list.';
  const copyFirst = (): void =>
    form.setValue(
      'names',
      matches.map(() => form.getValues('names.0')),
    );
  const submit = submitWith(
    form,
    async ({ names }) => {
      // What was left as it was is not sent, so that it does not undo a colleague's choice.
      const changed = matches.flatMap(({ product, chosen_name }, at) => {
        const item_name = names[at] || null;
        return item_name === chosen_name ? [] : [{ product_id: product.id, item_name }];
      });
      if (changed.length > 0)
        await api('PUT /brands/:brandId/item-matches', { params, body: { matches: changed } });
      await refresh('boxes');
      onClose();
    },
    'Failed to save the items.',
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      shape="md"
      title={`Match ${plural(matches.length, 'product')}`}
      description="Type to find an item. Likely ones are filled in, so check them. A product that is left empty goes by its name."
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <datalist id={listId}>
          {items?.map(({ name }) => (
            <option key={name} value={name} aria-label={name} />
          ))}
        </datalist>
        {matches.map(({ product }, at) => (
          <Field key={product.id} label={product.name} error={form.formState.errors.names?.[at]?.message}>
            <Input list={listId} autoComplete="off" {...form.register(`names.${at}`, { validate: isHeld })} />
          </Field>
        ))}
        {matches.length > 1 && (
          <Button size="sm" className="self-start" onClick={copyFirst}>
            Use the first item for all
          </Button>
        )}
        <FormFooter form={form} action="Save" onCancel={onClose} />
      </form>
    </Dialog>
  );
}
