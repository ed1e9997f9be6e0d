import { auditEntries } from '#server/brands/audit-log/schema.ts';
import { dismissedBanners } from '#server/brands/banners/schema.ts';
import { invitations } from '#server/brands/invitations/schema.ts';
import { portalLooks } from '#server/brands/look/schema.ts';
import { notecardDeliveries } from '#server/brands/notecards/schema.ts';
import { strangers } from '#server/brands/strangers/schema.ts';
import { templates } from '#server/brands/templates/schema.ts';
import { products } from '#server/commerce/products/schema.ts';
import { boxItems, redeliveries, redeliverySettings } from '#server/commerce/redelivery/schema.ts';
import { refundLimits, refunds } from '#server/commerce/refunds/schema.ts';
import { buyers, saleKeys, sales } from '#server/commerce/sales/schema.ts';
import { faqs } from '#server/content/faqs/schema.ts';
import { answerVotes, missedSearches, synonymLists } from '#server/content/help-centre/schema.ts';
import { articles, categories } from '#server/content/knowledge-base/schema.ts';
import { topics } from '#server/content/topics/schema.ts';
import { devices, pairingCodes } from '#server/grid/devices/schema.ts';
import { notifications } from '#server/identity/notifications/schema.ts';
import { apiKeys } from '#server/integrations/api-keys/schema.ts';
import { downloads } from '#server/integrations/exports/schema.ts';
import { importMarks } from '#server/integrations/history-entries/schema.ts';
import { importParts, imports, rejectedRows } from '#server/integrations/imports/schema.ts';
import { rules } from '#server/integrations/rules/schema.ts';
import { saleNotices, salesSources } from '#server/integrations/sales-sources/schema.ts';
import { webhooks } from '#server/integrations/webhooks/schema.ts';
import { customerHudUses } from '#server/support/customer-hud/schema.ts';
import { customers } from '#server/support/customers/schema.ts';
import { ratings } from '#server/support/ratings/schema.ts';
import { savedReplies } from '#server/support/saved-replies/schema.ts';
import { brandTags } from '#server/support/tags/schema.ts';
import { ticketForms } from '#server/support/ticket-form/schema.ts';
import { ticketCounts, tickets } from '#server/support/tickets/schema.ts';
import { views } from '#server/support/views/schema.ts';
import { pendingTransfers } from '../brand-transfer/schema.ts';
import { storeReports } from '../moderation/schema.ts';

/**
 * What a purge empties, in an order that their references allow. What hangs from them goes with them. A purge is
 * the one writer of tables that are not its own, as no feature has a rule to keep about a brand that is gone.
 */
export const PURGED_TABLES = [
  importMarks,
  rejectedRows,
  importParts,
  imports,
  webhooks,
  salesSources,
  saleNotices,
  apiKeys,
  redeliveries,
  redeliverySettings,
  boxItems,
  pairingCodes,
  refunds,
  refundLimits,
  devices,
  downloads,
  ratings,
  tickets,
  notifications,
  ticketCounts,
  saleKeys,
  sales,
  buyers,
  products,
  customers,
  brandTags,
  savedReplies,
  rules,
  views,
  ticketForms,
  faqs,
  articles,
  categories,
  topics,
  synonymLists,
  missedSearches,
  answerVotes,
  portalLooks,
  templates,
  invitations,
  notecardDeliveries,
  customerHudUses,
  dismissedBanners,
  pendingTransfers,
  strangers,
  storeReports,
  auditEntries,
];
