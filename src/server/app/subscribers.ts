import { coverNewBrand } from '#server/billing/subscriptions/slots.ts';
import { revokeInvitationsOnLostRole } from '#server/brands/invitations/invite.ts';
import { announceBox, revokeBoxesOnLostRole } from '#server/commerce/boxes/pairing.ts';
import { moveArticlesOnMerge } from '#server/commerce/products/articles.ts';
import { moveRedeliveriesOnMerge } from '#server/commerce/redelivery/from-ticket.ts';
import { moveItemsOnMerge } from '#server/commerce/redelivery/matches.ts';
import { addRefundBox } from '#server/commerce/refunds/box-actions.ts';
import { moveRefundsOnMerge } from '#server/commerce/refunds/change-refund.ts';
import { rejoinLostSales } from '#server/commerce/refunds/learn.ts';
import { alertOfRefund, recordRefundStep, tellRefundedCustomer } from '#server/commerce/refunds/tell.ts';
import { claimNameOfCustomer } from '#server/commerce/sales/buyers.ts';
import { announceSales } from '#server/commerce/sales/record-sales.ts';
import {
  keepLinkOnTicketMerge,
  linkTypedProduct,
  moveLinksOnMerge,
} from '#server/commerce/sales/ticket-products.ts';
import { createDefaultCategories } from '#server/content/knowledge-base/edit-categories.ts';
import { createDefaultTopics } from '#server/content/topics/edit-topics.ts';
import { renameUser } from '#server/identity/auth/users.ts';
import { revokeKeysOfLeaver } from '#server/integrations/api-keys/keys.ts';
import { noteWorkOnImported } from '#server/integrations/history-entries/marks.ts';
import { claimImportedHistory } from '#server/integrations/history/match-names.ts';
import { runRules } from '#server/integrations/rules/on-ticket-event.ts';
import { addReadyMadeRules } from '#server/integrations/rules/ready-made.ts';
import { queueRedeliveryWebhooks } from '#server/integrations/webhooks/publish-redeliveries.ts';
import { queueRefundWebhooks } from '#server/integrations/webhooks/publish-refunds.ts';
import { queueSaleWebhooks } from '#server/integrations/webhooks/publish-sales.ts';
import { queueWebhooks } from '#server/integrations/webhooks/publish.ts';
import { switchOffOnLostAccess } from '#server/integrations/webhooks/switch-off.ts';
import type { Subscribers } from '#server/platform/desk/desk.ts';
import { signOutOnNewSecret } from '#server/support/customers/sessions.ts';
import { retimeResponseOnMerge } from '#server/support/insights/retime-responses.ts';
import { announceCustomerChange, announceTicketChange } from '#server/support/live/announce-changes.ts';
import { alertStaff } from '#server/support/notifications/ticket-alerts.ts';
import { discardFilesOfThread } from '#server/support/replies/thread.ts';
import { indexChange, indexCustomerName } from '#server/support/search/indexing.ts';
import { adoptAvatar, revokeAvatarOnLostRole } from '#server/support/store-avatar/pairing.ts';
import { reassignTicketsOfLeaver } from '#server/support/tickets/reassign-tickets.ts';
import { retimeOnNewPromise } from '#server/support/tickets/retime-tickets.ts';
import { unshareWithLeaver } from '#server/support/tickets/sharing.ts';
import { warnOfLookAlike } from './moderation/look-alikes.ts';
import {
  noteBrandWithdrawal,
  noteCustomerWithdrawal,
  noteDeletedTicket,
  noteRefund,
} from './withdrawals/subscribers.ts';

/** What follows from each event. They run in this order, in the transaction of the change that they hear of. */
export const SUBSCRIBERS: Subscribers = {
  ticket: [
    discardFilesOfThread,
    retimeResponseOnMerge,
    moveRedeliveriesOnMerge,
    linkTypedProduct,
    keepLinkOnTicketMerge,
    moveRefundsOnMerge,
    indexChange,
    announceTicketChange,
    alertStaff,
    queueWebhooks,
    noteDeletedTicket,
    noteWorkOnImported,
    runRules,
  ],
  redelivery: [queueRedeliveryWebhooks],
  product: [moveLinksOnMerge, moveItemsOnMerge, moveArticlesOnMerge],
  refund: [noteRefund, recordRefundStep, alertOfRefund, tellRefundedCustomer, queueRefundWebhooks],
  sale: [rejoinLostSales, announceSales, queueSaleWebhooks],
  customer: [
    claimImportedHistory,
    claimNameOfCustomer,
    indexCustomerName,
    announceCustomerChange,
    noteCustomerWithdrawal,
  ],
  brand: [
    createDefaultCategories,
    createDefaultTopics,
    addReadyMadeRules,
    coverNewBrand,
    revokeKeysOfLeaver,
    revokeBoxesOnLostRole,
    revokeAvatarOnLostRole,
    switchOffOnLostAccess,
    unshareWithLeaver,
    reassignTicketsOfLeaver,
    retimeOnNewPromise,
    revokeInvitationsOnLostRole,
    signOutOnNewSecret,
    warnOfLookAlike,
    noteBrandWithdrawal,
  ],
  avatar: [renameUser],
  device: [addRefundBox, announceBox, adoptAvatar],
};
