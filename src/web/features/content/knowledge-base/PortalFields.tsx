import type { ComponentType, ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { Checkbox, Field } from '#web/ui/Field.tsx';
import { TopicSelect } from '../topics/TopicSelect.tsx';

interface Placement {
  is_public: boolean;
  topic_id: number | null;
  product_id: number | null;
}

/** Products are in a higher area, so the page hands their field in. */
export type ProductPicker = ComponentType<{
  value: number | null;
  /** Of `value`, as it was saved. */
  name?: string | null;
  onChange: (productId: number | null) => void;
}>;

interface Props {
  productName?: string | null;
  ProductField: ProductPicker;
}

/** Whether an article is on the portal, and where. */
export function PortalFields({ productName, ProductField }: Props): ReactNode {
  const { control } = useFormContext<Placement>();
  const isPublic = useController({ control, name: 'is_public' }).field;
  const topic = useController({ control, name: 'topic_id' }).field;
  const product = useController({ control, name: 'product_id' }).field;
  const brandId = useBrand().id;
  return (
    <div className="flex flex-col gap-3 rounded-md border p-3">
      <Checkbox
        label="Public: anyone can read it on your portal, pictures included"
        checked={isPublic.value}
        onChange={({ target }) => isPublic.onChange(target.checked)}
      />
      {isPublic.value && (
        <div className="grid gap-4 sm:grid-cols-[1fr_2fr]">
          <Field label="Topic">
            <TopicSelect brandId={brandId} value={topic.value} onChange={topic.onChange} none="None" />
          </Field>
          <ProductField value={product.value} name={productName} onChange={product.onChange} />
        </div>
      )}
    </div>
  );
}
