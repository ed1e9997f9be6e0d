import type { z } from 'zod';
import { accountContracts } from './app/account/routes.ts';
import { alertContracts } from './app/alerts/routes.ts';
import { announcementContracts } from './app/announcements/routes.ts';
import { backupContracts } from './app/backups/routes.ts';
import { brandDeletionContracts } from './app/brand-deletion/routes.ts';
import { brandTransferContracts } from './app/brand-transfer/routes.ts';
import { dashboardContracts } from './app/dashboard/routes.ts';
import { erasureContracts } from './app/erasure/routes.ts';
import { inworldContracts } from './app/inworld/routes.ts';
import { legalContracts } from './app/legal/routes.ts';
import { moderationContracts } from './app/moderation/routes.ts';
import { pageNoticeContracts } from './app/notices/routes.ts';
import { businessContracts } from './app/operator/business-routes.ts';
import { operatorContracts } from './app/operator/routes.ts';
import { recoveryContracts } from './app/recovery/routes.ts';
import { sandboxContracts } from './app/sandbox/routes.ts';
import { setupGuideContracts } from './app/setup-guide/routes.ts';
import { ticketPageContracts } from './app/ticket-page/routes.ts';
import { billedBrandContracts } from './billing/subscriptions/brand-routes.ts';
import { subscriptionContracts } from './billing/subscriptions/routes.ts';
import { trialContracts } from './billing/trials/routes.ts';
import { walletContracts } from './billing/wallet/routes.ts';
import { auditLogContracts } from './brands/audit-log/routes.ts';
import { bannerContracts } from './brands/banners/routes.ts';
import { brandContracts } from './brands/brand/routes.ts';
import { hoursContracts } from './brands/hours/routes.ts';
import { invitationContracts } from './brands/invitations/routes.ts';
import { kioskContracts } from './brands/kiosks/routes.ts';
import { lookContracts } from './brands/look/routes.ts';
import { profileContracts } from './brands/profile/routes.ts';
import { settingsContracts } from './brands/settings/routes.ts';
import { teamContracts } from './brands/team/routes.ts';
import { templateContracts } from './brands/templates/routes.ts';
import { boxContracts } from './commerce/boxes/routes.ts';
import { productContracts } from './commerce/products/routes.ts';
import { redeliveryContracts } from './commerce/redelivery/routes.ts';
import { refundContracts } from './commerce/refunds/routes.ts';
import { saleContracts } from './commerce/sales/routes.ts';
import { faqContracts } from './content/faqs/routes.ts';
import { helpCentreContracts } from './content/help-centre/routes.ts';
import { knowledgeBaseContracts } from './content/knowledge-base/routes.ts';
import { topicContracts } from './content/topics/routes.ts';
import { accountSettingsContracts } from './identity/account/routes.ts';
import { authContracts } from './identity/auth/routes.ts';
import { apiKeyContracts } from './integrations/api-keys/routes.ts';
import { exportContracts } from './integrations/exports/routes.ts';
import { historyContracts } from './integrations/history/routes.ts';
import { importContracts } from './integrations/imports/routes.ts';
import { ruleContracts } from './integrations/rules/routes.ts';
import { salesSourceContracts } from './integrations/sales-sources/routes.ts';
import { webhookContracts } from './integrations/webhooks/routes.ts';
import { fileContracts } from './platform/files/routes.ts';
import { siteContracts } from './platform/site/routes.ts';
import { assignmentContracts } from './support/assignment/routes.ts';
import { blockingContracts } from './support/blocking/routes.ts';
import { bulkContracts } from './support/bulk/routes.ts';
import { customerCardContracts } from './support/customer-cards/routes.ts';
import { customerContracts } from './support/customers/routes.ts';
import { insightContracts } from './support/insights/routes.ts';
import { mergingContracts } from './support/merging/routes.ts';
import { noteContracts } from './support/notes/routes.ts';
import { notificationContracts } from './support/notifications/routes.ts';
import { portalPreferenceContracts } from './support/portal/preferences.ts';
import { portalContracts } from './support/portal/routes.ts';
import { queueContracts } from './support/queues/routes.ts';
import { ratingContracts } from './support/ratings/routes.ts';
import { replyContracts } from './support/replies/routes.ts';
import { savedReplyContracts } from './support/saved-replies/routes.ts';
import { storeAvatarContracts } from './support/store-avatar/routes.ts';
import { tagContracts } from './support/tags/routes.ts';
import { ticketFormContracts } from './support/ticket-form/routes.ts';
import { ticketContracts } from './support/tickets/routes.ts';
import { viewContracts } from './support/views/routes.ts';
import { webSignInContracts } from './support/web-sign-in/routes.ts';

/** Every route, area by area. */
export const contracts = {
  ...accountContracts,
  ...backupContracts,
  ...brandDeletionContracts,
  ...brandTransferContracts,
  ...dashboardContracts,
  ...erasureContracts,
  ...inworldContracts,
  ...operatorContracts,
  ...businessContracts,
  ...announcementContracts,
  ...moderationContracts,
  ...recoveryContracts,
  ...alertContracts,
  ...legalContracts,
  ...pageNoticeContracts,
  ...sandboxContracts,
  ...setupGuideContracts,
  ...ticketPageContracts,

  ...apiKeyContracts,
  ...exportContracts,
  ...importContracts,
  ...historyContracts,
  ...ruleContracts,
  ...salesSourceContracts,
  ...webhookContracts,

  ...productContracts,
  ...saleContracts,
  ...boxContracts,
  ...redeliveryContracts,
  ...refundContracts,

  ...assignmentContracts,
  ...blockingContracts,
  ...bulkContracts,
  ...customerCardContracts,
  ...customerContracts,
  ...insightContracts,
  ...mergingContracts,
  ...noteContracts,
  ...notificationContracts,
  ...portalContracts,
  ...portalPreferenceContracts,
  ...queueContracts,
  ...ratingContracts,
  ...replyContracts,
  ...savedReplyContracts,
  ...storeAvatarContracts,
  ...tagContracts,
  ...ticketContracts,
  ...ticketFormContracts,

  ...viewContracts,
  ...webSignInContracts,

  ...faqContracts,
  ...topicContracts,
  ...helpCentreContracts,
  ...lookContracts,
  ...knowledgeBaseContracts,

  ...billedBrandContracts,
  ...subscriptionContracts,
  ...trialContracts,
  ...walletContracts,

  ...auditLogContracts,
  ...bannerContracts,
  ...brandContracts,
  ...hoursContracts,
  ...invitationContracts,
  ...kioskContracts,
  ...profileContracts,
  ...settingsContracts,
  ...teamContracts,
  ...templateContracts,

  ...accountSettingsContracts,
  ...authContracts,

  ...fileContracts,
  ...siteContracts,
};

export type Routes = typeof contracts;
export type RouteKey = keyof Routes;

/** One part of a route as it travels: what a client sends, or receives. */
export type Wire<Key extends RouteKey, Part extends 'query' | 'body' | 'response'> =
  Routes[Key] extends Record<Part, infer Schema extends z.ZodType> ? z.input<Schema> : never;
