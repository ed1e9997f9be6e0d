import { billedBrandRoutes } from '#server/billing/subscriptions/brand-routes.ts';
import { subscriptionRoutes } from '#server/billing/subscriptions/routes.ts';
import { trialRoutes } from '#server/billing/trials/routes.ts';
import { walletRoutes } from '#server/billing/wallet/routes.ts';
import { auditLogRoutes } from '#server/brands/audit-log/routes.ts';
import { bannerRoutes } from '#server/brands/banners/routes.ts';
import { brandRoutes } from '#server/brands/brand/routes.ts';
import { hoursRoutes } from '#server/brands/hours/routes.ts';
import { invitationRoutes } from '#server/brands/invitations/routes.ts';
import { kioskRoutes } from '#server/brands/kiosks/routes.ts';
import { lookRoutes } from '#server/brands/look/routes.ts';
import { profileRoutes } from '#server/brands/profile/routes.ts';
import { settingsRoutes } from '#server/brands/settings/routes.ts';
import { teamRoutes } from '#server/brands/team/routes.ts';
import { templateRoutes } from '#server/brands/templates/routes.ts';
import { boxRoutes } from '#server/commerce/boxes/routes.ts';
import { requireProduct } from '#server/commerce/products/queries.ts';
import { productRoutes } from '#server/commerce/products/routes.ts';
import { redeliverTicketPurchase } from '#server/commerce/redelivery/from-ticket.ts';
import { redeliveryRoutes } from '#server/commerce/redelivery/routes.ts';
import { refundRoutes } from '#server/commerce/refunds/routes.ts';
import { isAbout } from '#server/commerce/sales/product-insights.ts';
import { saleRoutes } from '#server/commerce/sales/routes.ts';
import { pickPurchase, productsOfTickets } from '#server/commerce/sales/ticket-products.ts';
import { faqRoutes } from '#server/content/faqs/routes.ts';
import { isImageOfPublished } from '#server/content/help-centre/queries.ts';
import { helpCentreRoutes } from '#server/content/help-centre/routes.ts';
import { knowledgeBaseRoutes } from '#server/content/knowledge-base/routes.ts';
import { topicRoutes } from '#server/content/topics/routes.ts';
import { accountSettingsRoutes } from '#server/identity/account/routes.ts';
import { authRoutes } from '#server/identity/auth/routes.ts';
import { apiKeyRoutes } from '#server/integrations/api-keys/routes.ts';
import { exportRoutes } from '#server/integrations/exports/routes.ts';
import { historyRoutes } from '#server/integrations/history/routes.ts';
import { importRoutes } from '#server/integrations/imports/routes.ts';
import { ruleRoutes } from '#server/integrations/rules/routes.ts';
import { salesSourceRoutes } from '#server/integrations/sales-sources/routes.ts';
import { webhookRoutes } from '#server/integrations/webhooks/routes.ts';
import { fileRoutes } from '#server/platform/files/routes.ts';
import type { Router } from '#server/platform/http/router.ts';
import { siteRoutes } from '#server/platform/site/routes.ts';
import { assignmentRoutes } from '#server/support/assignment/routes.ts';
import { blockingRoutes } from '#server/support/blocking/routes.ts';
import { bulkRoutes } from '#server/support/bulk/routes.ts';
import { customerCardRoutes } from '#server/support/customer-cards/routes.ts';
import { customerRoutes } from '#server/support/customers/routes.ts';
import { requireMayIm } from '#server/support/customers/strangers.ts';
import { insightRoutes } from '#server/support/insights/routes.ts';
import { mergingRoutes } from '#server/support/merging/routes.ts';
import { noteRoutes } from '#server/support/notes/routes.ts';
import { notificationRoutes } from '#server/support/notifications/routes.ts';
import { invitationStatusRoutes } from '#server/support/portal/invitation-status.ts';
import { portalPreferenceRoutes } from '#server/support/portal/preferences.ts';
import { portalRoutes } from '#server/support/portal/routes.ts';
import { queueRoutes } from '#server/support/queues/routes.ts';
import { ratingRoutes } from '#server/support/ratings/routes.ts';
import { replyRoutes } from '#server/support/replies/routes.ts';
import { savedReplyRoutes } from '#server/support/saved-replies/routes.ts';
import { storeAvatarRoutes } from '#server/support/store-avatar/routes.ts';
import { tagRoutes } from '#server/support/tags/routes.ts';
import { ticketFormRoutes } from '#server/support/ticket-form/routes.ts';
import { ticketRoutes } from '#server/support/tickets/routes.ts';
import { viewRoutes } from '#server/support/views/routes.ts';
import { webSignInRoutes } from '#server/support/web-sign-in/routes.ts';
import { accountRoutes } from './account/routes.ts';
import { alertRoutes } from './alerts/routes.ts';
import { ARCHIVE_TABLES } from './archive-tables.ts';
import { backupRoutes } from './backups/routes.ts';
import { brandDeletionRoutes } from './brand-deletion/routes.ts';
import { brandTransferRoutes } from './brand-transfer/routes.ts';
import { dashboardRoutes } from './dashboard/routes.ts';
import { erasureRoutes } from './erasure/routes.ts';
import { inworldRoutes } from './inworld/routes.ts';
import { legalRoutes } from './legal/routes.ts';
import { publishedPages } from './legal/versions.ts';
import { reportRoutes } from './moderation/routes.ts';
import { pageNoticeRoutes } from './notices/routes.ts';
import { moderationRoutes } from './operator/moderation-routes.ts';
import { operatorRoutes } from './operator/routes.ts';
import { recoveryRoutes } from './recovery/routes.ts';
import { setupGuideRoutes } from './setup-guide/routes.ts';
import { ticketPageRoutes } from './ticket-page/routes.ts';

/** Every handler, area by area. */
export const ROUTES: readonly ((route: Router) => void)[] = [
  accountRoutes,
  backupRoutes,
  brandDeletionRoutes,
  brandTransferRoutes,
  dashboardRoutes,
  erasureRoutes,
  inworldRoutes,
  operatorRoutes,
  moderationRoutes,
  recoveryRoutes,
  reportRoutes,
  alertRoutes,
  legalRoutes,
  pageNoticeRoutes,
  setupGuideRoutes,
  ticketPageRoutes,

  apiKeyRoutes,
  (route) => exportRoutes(route, ARCHIVE_TABLES),
  historyRoutes,
  importRoutes,
  ruleRoutes,
  salesSourceRoutes,
  webhookRoutes,

  boxRoutes,
  redeliveryRoutes,
  productRoutes,
  refundRoutes,
  saleRoutes,

  assignmentRoutes,
  blockingRoutes,
  bulkRoutes,
  customerCardRoutes,
  customerRoutes,
  insightRoutes,
  invitationStatusRoutes,
  mergingRoutes,
  noteRoutes,
  notificationRoutes,
  portalPreferenceRoutes,
  (route) => portalRoutes(route, pickPurchase),
  (route) => queueRoutes(route, productsOfTickets, isAbout),
  ratingRoutes,
  (route) => replyRoutes(route, redeliverTicketPurchase),
  savedReplyRoutes,
  storeAvatarRoutes,
  tagRoutes,
  ticketFormRoutes,
  ticketRoutes,
  viewRoutes,
  webSignInRoutes,

  faqRoutes,
  topicRoutes,
  lookRoutes,
  (route) => knowledgeBaseRoutes(route, requireProduct),
  helpCentreRoutes,

  billedBrandRoutes,
  subscriptionRoutes,
  trialRoutes,
  walletRoutes,

  auditLogRoutes,
  bannerRoutes,
  brandRoutes,
  hoursRoutes,
  (route) => invitationRoutes(route, requireMayIm),
  kioskRoutes,
  profileRoutes,
  settingsRoutes,
  teamRoutes,
  templateRoutes,

  accountSettingsRoutes,
  authRoutes,

  (route) => fileRoutes(route, isImageOfPublished),
  (route) => siteRoutes(route, publishedPages),
];
