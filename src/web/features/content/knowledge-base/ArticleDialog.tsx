import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { FormProvider, useController, useWatch } from 'react-hook-form';
import type { Article, Category } from '#contracts/content/knowledge-base/routes.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { tidyTags } from '#contracts/platform/tags.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { textRules } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { Clashes } from '#web/ui/Clash.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Counter, Field, Input, Select } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { toast } from '#web/ui/toast.ts';
import { RichTextField } from '../rich-text/RichTextField.tsx';
import { PortalFields, type ProductPicker } from './PortalFields.tsx';

interface Props {
  /** Without one, the dialog adds an article. */
  article?: Article;
  categories: Category[];
  ProductField: ProductPicker;
  onClose: () => void;
}

export function ArticleDialog({ article, categories, ProductField, onClose }: Props): ReactNode {
  const params = { brandId: useBrand().id };
  const choices = categories.filter(({ name, is_active }) => is_active || name === article?.category);
  const shared = useSharedForm({
    saved: article ?? {
      title: '',
      category: choices[0]?.name ?? '',
      tags: [],
      content: '',
      is_public: false,
      topic_id: null,
      product_id: null,
    },
    toValues: ({ title, category, tags, content, is_public, topic_id, product_id }) => ({
      title,
      category,
      tags: tags.join(', '),
      content,
      is_public,
      topic_id,
      product_id,
    }),
    draftKey: useDraftKey(`article-${article?.id ?? 'new'}`),
  });
  const { form } = shared;
  const [uploading, setUploading] = useState(false);
  const title = useWatch({ control: form.control, name: 'title' });
  const content = useController({ control: form.control, name: 'content' }).field;
  const { errors } = form.formState;

  const applyTags = (): void =>
    form.setValue('tags', tidyTags([form.getValues('tags')]).join(', '), { shouldDirty: true });
  const applyTagsOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    applyTags();
  };
  const discard = (): void => {
    form.reset();
    onClose();
  };
  const submit = shared.submitWith(
    async ({ values, edits, previous }) => {
      const { message } = await (article
        ? api('PUT /brands/:brandId/knowledge-base/:articleId', {
            params: { ...params, articleId: article.id },
            body: { ...edits, previous },
          })
        : api('POST /brands/:brandId/knowledge-base', { params, body: values }));
      await refresh('knowledge-base');
      toast(message);
      discard();
    },
    article ? 'Failed to update article' : 'Failed to create article',
  );

  return (
    <Dialog open onOpenChange={onClose} title={article ? 'Edit Article' : 'Add Article'} shape="lg">
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field
          label="Title"
          error={errors.title?.message}
          aside={<Counter text={title} max={LIMITS.articleTitle} />}
        >
          <Input
            autoComplete="off"
            {...form.register('title', textRules('Title', LIMITS.articleTitle, { required: false }))}
          />
        </Field>
        <div className="grid gap-4 sm:grid-cols-[1fr_2fr]">
          <Field label="Category" error={errors.category?.message}>
            <Select {...form.register('category')}>
              {choices.map(({ id, name }) => (
                <option key={id} value={name}>
                  {name}
                </option>
              ))}
            </Select>
          </Field>
          <Field label="Tags" error={errors.tags?.message}>
            <Input
              autoComplete="off"
              placeholder="Separate them with commas"
              onKeyDown={applyTagsOnEnter}
              {...form.register('tags', { onBlur: applyTags })}
            />
          </Field>
        </div>
        <RichTextField
          label="Content"
          error={errors.content?.message}
          value={content.value}
          onChange={content.onChange}
          upload={(file, onProgress) =>
            api('POST /brands/:brandId/knowledge-base/upload-image', {
              params,
              files: { image: [file] },
              onProgress,
            })
          }
          onBusyChange={setUploading}
        />
        <FormProvider {...form}>
          <PortalFields productName={article?.product_name} ProductField={ProductField} />
        </FormProvider>
        <Clashes
          of={shared}
          fields={{
            content: ['content', 'html'],
            tags: ['tags', 'list'],
            is_public: 'public setting',
            topic_id: 'topic',
            product_id: 'product',
          }}
          words={{ topic_id: 'Another topic', product_id: 'Another product' }}
        />
        <FormFooter form={form} action="Save Article" disabled={uploading} onCancel={discard} />
      </form>
    </Dialog>
  );
}
