import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { plural } from '#contracts/platform/text.ts';
import {
  STATUSES,
  UNCLOSED_STATUSES,
  type Priority,
  type Status,
} from '#contracts/support/tickets/status.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { Field, Select } from '#web/ui/Field.tsx';
import type { TicketChanges } from '../tickets/api.ts';
import { AssigneeOptions, PriorityOptions, StatusOptions } from '../tickets/options.tsx';

const FIELDS = {
  status: { title: 'Change Status', label: 'Status', initial: 'pending' },
  priority: { title: 'Change Priority', label: 'Priority', initial: 'medium' },
  assigned_to: { title: 'Assign Tickets', label: 'Assign To', initial: '' },
};

export type BulkField = keyof typeof FIELDS;

interface Props {
  field: BulkField;
  count: number;
  onClose: () => void;
  onConfirm: (changes: TicketChanges) => void;
}

export default function BulkChangeDialog({ field, count, onClose, onConfirm }: Props): ReactNode {
  const brand = useBrand();
  const { title, label, initial } = FIELDS[field];
  const [value, setValue] = useState(initial);
  const statuses = (brand.can.manageTickets ? STATUSES : UNCLOSED_STATUSES).filter(
    (status) => status !== 'open',
  );

  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    onClose();
    if (field === 'assigned_to') onConfirm({ assigned_to: Number(value) || null });
    else onConfirm(field === 'status' ? { status: value as Status } : { priority: value as Priority });
  };
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={title}
      description={`This applies to ${plural(count, 'ticket')}.`}
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label={label}>
          <Select value={value} onChange={({ target }) => setValue(target.value)}>
            {field === 'status' && <StatusOptions statuses={statuses} />}
            {field === 'priority' && <PriorityOptions />}
            {field === 'assigned_to' && (
              <>
                <option value="">Unassigned</option>
                <AssigneeOptions brandId={brand.id} />
              </>
            )}
          </Select>
        </Field>
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            Apply
          </Button>
        </Actions>
      </form>
    </Dialog>
  );
}
