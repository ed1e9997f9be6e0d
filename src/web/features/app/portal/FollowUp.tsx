import type { ReactNode } from 'react';
import { PurchaseField } from '#web/features/commerce/sales/PurchaseField.tsx';
import { usePortalBrand } from '#web/features/support/portal/api.ts';
import { Subpage } from '#web/features/support/portal/Subpage.tsx';
import { TicketForm } from '#web/features/support/portal/TicketForm.tsx';
import { TicketLink } from '#web/features/support/portal/TicketLink.tsx';
import { rich, t } from '#web/lib/messages.ts';
import { useTitle } from '#web/lib/title.ts';

export function FollowUp({ ticketId, isPreview }: { ticketId: number; isPreview: boolean }): ReactNode {
  const { id: brandId, name } = usePortalBrand();
  useTitle(t('portal.followUp'), name);
  return (
    <Subpage>
      <h1 className="text-xl font-semibold tracking-tight">
        {rich('portal.followsUp', { link: <TicketLink brandId={brandId} ticketId={ticketId} /> })}
      </h1>
      <TicketForm isPreview={isPreview} PurchaseField={PurchaseField} followsId={ticketId} />
    </Subpage>
  );
}
