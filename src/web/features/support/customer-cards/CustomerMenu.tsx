import { useNavigate } from '@tanstack/react-router';
import { Ban, Ellipsis, Eraser, ListX, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CustomerCard } from '#contracts/support/customer-cards/routes.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { api } from '#web/lib/api.ts';
import { act } from '#web/ui/act.ts';
import { IconButton } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Menu, MenuItem, MenuSeparator } from '#web/ui/Menu.tsx';
import { unblock } from '../blocking/api.ts';
import { BlockForm } from '../blocking/BlockForm.tsx';
import { BlockList } from '../blocking/BlockList.tsx';

export function CustomerMenu({ ticket, customer }: { ticket: Ticket; customer: CustomerCard }): ReactNode {
  const { brand_id: brandId, customer_uuid: uuid, customer_avatar_name: name } = ticket;
  const [dialog, setDialog] = useState<'block' | 'list'>();
  const close = (): void => setDialog(undefined);
  const navigate = useNavigate();
  const erase = (): Promise<void> =>
    act({
      question: {
        title: `Erase ${name}'s data?`,
        message: `All their tickets, replies, images and your notes on them are deleted for good. The stars that they gave stay, without a name or comment${customer.is_blocked ? ', and so does the block, by their UUID alone' : ''}. This cannot be undone.`,
        action: 'Erase for good',
        danger: true,
        wary: true,
      },
      call: async () => {
        const answer = await api('DELETE /brands/:brandId/customers/:uuid', { params: { brandId, uuid } });
        await navigate({ to: '/dashboard/brands/$brandId/tickets', params: { brandId } });
        return answer;
      },
      refreshes: ['blocks', 'ticket'],
      failure: "Failed to erase the customer's data",
    });
  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label="Customer actions" />} align="end">
        {customer.is_blocked ? (
          <MenuItem icon={Undo2} onSelect={() => void unblock(brandId, uuid)}>
            Unblock
          </MenuItem>
        ) : (
          <MenuItem icon={Ban} onSelect={() => setDialog('block')}>
            Block
          </MenuItem>
        )}
        <MenuItem icon={ListX} onSelect={() => setDialog('list')}>
          All blocked avatars
        </MenuItem>
        {customer.can.erase && (
          <>
            <MenuSeparator />
            <MenuItem icon={Eraser} danger onSelect={() => void erase()}>
              Erase their data
            </MenuItem>
          </>
        )}
      </Menu>
      <Dialog open={dialog === 'block'} onOpenChange={close} title={`Block ${name}?`}>
        <BlockForm brandId={brandId} uuid={uuid} onDone={close} />
      </Dialog>
      <Dialog open={dialog === 'list'} onOpenChange={close} title="Blocked Avatars">
        <BlockList brandId={brandId} />
      </Dialog>
    </>
  );
}
