import type { ReactNode } from 'react';
import type { CustomerPurchase } from '#contracts/commerce/sales/records.ts';
import { OwnPurchases } from '#web/features/commerce/redelivery/OwnPurchases.tsx';
import { pickedPurchase } from '#web/features/commerce/sales/PurchaseField.tsx';
import { usePreferences } from '#web/features/support/portal/api.ts';
import { editTicketDraft, ticketDraftKey } from '#web/features/support/portal/ticket-draft.ts';
import { useApi } from '#web/lib/queries.ts';
import { useCustomer } from '#web/lib/session.ts';

/** Undefined until it is known. */
export const useSelfService = (brandId: number): boolean | undefined =>
  useApi('GET /brands/:brandId/self-service', { params: { brandId }, token: null }).data?.enabled;

/** The id of the place where asking begins: the topics, or a topic's form. */
export const ASK = 'ask';

/** Get help puts a purchase into the form, and leads on to where asking begins. */
export function Purchases({ brandId }: { brandId: number }): ReactNode {
  const customer = useCustomer(brandId);
  const hasSelfService = useSelfService(brandId);
  const isBlocked = usePreferences(brandId)?.is_blocked;
  if (!customer || hasSelfService === undefined || isBlocked !== false) return null;
  const getHelp = (purchase: CustomerPurchase): void => {
    pickedPurchase.set(purchase);
    editTicketDraft(ticketDraftKey(customer.uuid, brandId), (draft) => ({
      ...draft,
      purchase_id: String(purchase.id),
    }));
    const place = document.getElementById(ASK);
    place?.focus({ preventScroll: true });
    place?.scrollIntoView();
  };
  return <OwnPurchases brandId={brandId} hasSelfService={hasSelfService} onGetHelp={getHelp} />;
}
