import { useNavigate } from '@tanstack/react-router';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { QUEUE_LIMITS } from '#contracts/support/tickets/rules.ts';
import type { View } from '#contracts/support/views/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { textRules } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { act } from '#web/ui/act.ts';
import { Button } from '#web/ui/Button.tsx';
import { Clashes } from '#web/ui/Clash.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Checkbox, Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import type { ListQuery } from '../queues/list-state.ts';
import { viewSearch } from '../queues/use-views.ts';
import { listAddress } from '../tickets/addresses.ts';
import { FilterFields, filtersOf, viewValues } from './FilterFields.tsx';

interface Props {
  /** Without one, the list's filters become a new view. */
  view?: View;
  query: ListQuery;
  onClose: () => void;
}

export default function ViewDialog({ view, query: { page: _page, ...filters }, onClose }: Props): ReactNode {
  const { id: brandId, can } = useBrand();
  const navigate = useNavigate();
  const shared = useSharedForm({
    saved: view ?? { name: '', shared: false, filters: {} },
    toValues: viewValues,
    draftKey: useDraftKey(`view-${view?.id ?? 'new'}`),
  });
  const { form } = shared;
  const discard = (): void => {
    form.reset();
    onClose();
  };
  const submit = shared.submitWith(async ({ values, previous }) => {
    const body = { ...values, filters: view ? filtersOf(values) : filters };
    const saved = await (view
      ? api('PUT /brands/:brandId/views/:viewId', {
          params: { brandId, viewId: view.id },
          body: { ...body, previous },
        })
      : api('POST /brands/:brandId/views', { params: { brandId }, body }));
    await refresh('views');
    discard();
    await navigate({ ...listAddress(brandId, viewSearch(saved.view)), replace: true });
  }, 'Failed to save the view.');
  const remove = ({ id: viewId, name, shared: isShared }: View): void => {
    onClose();
    void act({
      question: {
        title: 'Delete View',
        message: `Delete “${name}”${isShared ? ' for the whole team' : ''}? Its tickets stay as they are.`,
        action: 'Delete',
        danger: true,
      },
      call: () => api('DELETE /brands/:brandId/views/:viewId', { params: { brandId, viewId } }),
      refreshes: 'views',
      failure: 'Failed to delete the view.',
    });
  };
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={view ? 'Edit View' : 'Save View'}
      description="A view keeps this search, its filters and its order beside the queues."
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label="Name" error={form.formState.errors.name?.message}>
          <Input autoComplete="off" {...form.register('name', textRules('Name', QUEUE_LIMITS.viewName))} />
        </Field>
        {view && <FilterFields form={form} />}
        {can.manageTickets && <Checkbox label="Share with the team" {...form.register('shared')} />}
        {view && (
          <Button
            size="sm"
            variant="danger"
            icon={Trash2}
            className="self-start"
            onClick={() => remove(view)}
          >
            Delete View
          </Button>
        )}
        <Clashes of={shared} fields={{ shared: 'sharing' }} />
        <FormFooter form={form} action="Save View" onCancel={discard} />
      </form>
    </Dialog>
  );
}
