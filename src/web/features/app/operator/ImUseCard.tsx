import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { BrandImUse } from '#contracts/app/moderation/routes.ts';
import { STRANGERS_A_DAY } from '#contracts/brands/strangers/limits.ts';
import { plural } from '#contracts/platform/text.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { useApi } from '#web/lib/queries.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { perform } from './api.ts';
import { SuspensionButton } from './Suspension.tsx';

const STANDARD = `${STRANGERS_A_DAY.standard} a day, or ${STRANGERS_A_DAY.trial} on a trial`;

function LimitDialog({ brand, onClose }: { brand: BrandImUse; onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { limit: String(brand.stranger_limit) } });
  const submit = submitWith(form, async ({ limit }) => {
    const body = { limit: limit === '' ? null : Number(limit) };
    await perform(
      api('PUT /operator/brands/:brandId/stranger-limit', { params: { brandId: brand.brand_id }, body }),
    );
    onClose();
  });
  return (
    <Dialog open onOpenChange={onClose} title={`The limit of ${brand.brand_name}`}>
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field
          label="Strangers a day"
          hint={`Leave it empty for the standard ${STANDARD}.`}
          error={form.formState.errors.limit?.message}
        >
          <Input
            inputMode="numeric"
            {...form.register('limit', { pattern: { value: /^\d+$/, message: 'Enter a whole number' } })}
          />
        </Field>
        <FormFooter form={form} action="Save" onCancel={onClose} />
      </form>
    </Dialog>
  );
}

export function ImUseCard(): ReactNode {
  const [page, setPage] = useState(1);
  const [editing, setEditing] = useState<BrandImUse>();
  return (
    <Card
      title="IM use"
      description={`The busiest brands first. IMs to strangers, who have never followed a link from the relay, are limited to ${STANDARD}. A brand earns more for its kiosks’ visitors as others follow theirs.`}
    >
      <Loaded
        query={useApi('GET /operator/im-use', { query: { page } }, { staleTime: 0 })}
        failure="Failed to load the use of IMs"
      >
        {({ brands, pages }) => (
          <>
            {brands.length === 0 && (
              <p className="text-muted">No brand has sent an IM in the last 30 days.</p>
            )}
            {brands.map((brand) => (
              <div key={brand.brand_id} className="flex flex-wrap items-center gap-2 border-t pt-4">
                <div className="min-w-0 flex-1 basis-72 wrap-anywhere">
                  <div className="flex flex-wrap items-center gap-x-2">
                    <h3 className="font-medium">
                      <bdi>{brand.brand_name}</bdi> (#{brand.brand_id})
                    </h3>
                    <Badge tone={brand.strangers >= brand.stranger_limit ? 'warning' : 'neutral'}>
                      {brand.strangers} of {brand.stranger_limit} strangers
                    </Badge>
                    {brand.is_suspended && <Badge tone="danger">Suspended</Badge>}
                  </div>
                  <p className="mt-1 text-xs text-muted tabular-nums">
                    {plural(brand.day, 'IM')} in 24 hours · {brand.month} in 30 days · {brand.waiting} waiting
                  </p>
                </div>
                <Button size="sm" onClick={() => setEditing(brand)}>
                  Change limit
                </Button>
                <SuspensionButton
                  brandId={brand.brand_id}
                  name={brand.brand_name}
                  isSuspended={brand.is_suspended}
                />
              </div>
            ))}
            {pages > 1 && <Pagination page={page} pages={pages} onChange={setPage} />}
          </>
        )}
      </Loaded>
      {editing && <LimitDialog brand={editing} onClose={() => setEditing(undefined)} />}
    </Card>
  );
}
