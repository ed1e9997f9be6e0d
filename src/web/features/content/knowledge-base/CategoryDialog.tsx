import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { Category } from '#contracts/content/knowledge-base/routes.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { textRules } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { Clashes } from '#web/ui/Clash.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Counter, Field, Input, Textarea } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';

/** Edits `category`, or without one, adds a category. */
export function CategoryDialog({
  category,
  onClose,
}: {
  category?: Category;
  onClose: () => void;
}): ReactNode {
  const brandId = useBrand().id;
  const shared = useSharedForm({
    saved: category ?? { name: '', description: null },
    toValues: ({ name, description }) => ({ name, description: description ?? '' }),
    draftKey: useDraftKey(`category-${category?.id ?? 'new'}`),
  });
  const { form } = shared;
  const description = useWatch({ control: form.control, name: 'description' });
  const { errors } = form.formState;
  const discard = (): void => {
    form.reset();
    onClose();
  };
  const submit = shared.submitWith(
    async ({ values, edits, previous }) => {
      await (category
        ? api('PUT /brands/:brandId/knowledge-base/categories/:categoryId', {
            params: { brandId, categoryId: category.id },
            body: { ...edits, previous },
          })
        : api('POST /brands/:brandId/knowledge-base/categories', {
            params: { brandId },
            body: values,
          }));
      await refresh('knowledge-base');
      discard();
    },
    category ? 'Failed to update category' : 'Failed to create category',
  );

  return (
    <Dialog open onOpenChange={onClose} title={category ? 'Edit Category' : 'Add Category'}>
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field
          label="Name"
          error={errors.name?.message}
          hint={category?.is_fallback && 'It takes the articles of deleted categories, so it keeps its name.'}
        >
          <Input
            autoComplete="off"
            readOnly={category?.is_fallback}
            {...form.register('name', textRules('Category name', LIMITS.categoryName))}
          />
        </Field>
        <Field
          label="Description"
          hint="Optional."
          error={errors.description?.message}
          aside={<Counter text={description} max={LIMITS.categoryDescription} />}
        >
          <Textarea
            rows={3}
            {...form.register(
              'description',
              textRules('Description', LIMITS.categoryDescription, { required: false }),
            )}
          />
        </Field>
        <Clashes of={shared} fields={{ description: ['description', 'prose'] }} />
        <FormFooter form={form} action="Save Category" onCancel={discard} />
      </form>
    </Dialog>
  );
}
