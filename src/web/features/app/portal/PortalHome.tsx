import { useState, type ReactNode } from 'react';
import { versionFor } from '#contracts/platform/versions.ts';
import { KnownIssues } from '#web/features/commerce/products/KnownIssues.tsx';
import { pickedPurchase, PurchaseField } from '#web/features/commerce/sales/PurchaseField.tsx';
import { usePortalBrand } from '#web/features/support/portal/api.ts';
import { Articles } from '#web/features/support/portal/Articles.tsx';
import { Faqs } from '#web/features/support/portal/Faqs.tsx';
import { HelpSearch } from '#web/features/support/portal/HelpSearch.tsx';
import { useLanguage } from '#web/features/support/portal/language.ts';
import { OwnTickets, SampleTickets } from '#web/features/support/portal/OwnTickets.tsx';
import { Sidebar } from '#web/features/support/portal/Sidebar.tsx';
import { ticketDraftKey, useTicketDraft } from '#web/features/support/portal/ticket-draft.ts';
import { TicketForm } from '#web/features/support/portal/TicketForm.tsx';
import { Topics } from '#web/features/support/portal/Topics.tsx';
import { t } from '#web/lib/messages.ts';
import { useCustomer } from '#web/lib/session.ts';
import { useStore } from '#web/lib/store.ts';
import { useTitle } from '#web/lib/title.ts';
import { PlainText } from '#web/ui/PlainText.tsx';
import { ASK, Purchases, useSelfService } from './Purchases.tsx';

/** Answers come first, then what is the customer's own, and the ways to ask last. */
export function PortalHome({ isPreview }: { isPreview: boolean }): ReactNode {
  const { id: brandId, name, custom_message, look } = usePortalBrand();
  const customer = useCustomer(brandId);
  const hasSelfService = !!useSelfService(brandId);
  const [search, setSearch] = useState('');
  const message = versionFor(look.versions, useLanguage())?.custom_message ?? custom_message;
  const picked = useStore(pickedPurchase);
  const { purchase_id } = useTicketDraft(ticketDraftKey(customer?.uuid ?? '', brandId));
  const product = picked && String(picked.id) === purchase_id ? picked.product : undefined;
  useTitle(t('portal.support'), name);
  return (
    <div className="grid grid-cols-1 items-start gap-x-8 gap-y-6 lg:grid-cols-[minmax(0,1fr)_17rem]">
      <div className="flex flex-col gap-6">
        <div className="flex flex-col gap-4">
          <h1 className="text-2xl font-semibold tracking-tight text-balance sm:text-3xl">
            {t('portal.heading')}
          </h1>
          {message && <PlainText text={message} className="-mt-2 text-muted" />}
          <HelpSearch brandId={brandId} search={search} onSearch={setSearch} />
        </div>
        <KnownIssues brandId={brandId} />
        {isPreview ? <SampleTickets /> : customer && <OwnTickets brandId={brandId} />}
        {!isPreview && <Purchases brandId={brandId} />}
        <div id={ASK} tabIndex={-1} className="flex scroll-mt-6 flex-col gap-6 outline-none">
          <Topics brandId={brandId} about={product?.name} />
          {product && <Articles brandId={brandId} product={product} />}
          {!search.trim() && <Faqs brandId={brandId} />}
          {!search.trim() && !product && <Articles brandId={brandId} />}
          <TicketForm isPreview={isPreview} PurchaseField={PurchaseField} />
        </div>
      </div>
      <Sidebar isPreview={isPreview} hasSelfService={hasSelfService} />
    </div>
  );
}
