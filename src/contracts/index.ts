import type { z } from 'zod';
import { backupContracts } from './app/backups/routes.ts';
import { ownershipContracts } from './app/brand-deletion/routes.ts';
import { operatorContracts } from './app/operator/routes.ts';
import { sandboxContracts } from './app/sandbox/routes.ts';
import { setupGuideContracts } from './app/setup-guide/routes.ts';
import { subscriptionContracts } from './billing/subscriptions/routes.ts';
import { trialContracts } from './billing/trials/routes.ts';
import { walletContracts } from './billing/wallet/routes.ts';
import { auditLogContracts } from './brands/audit-log/routes.ts';
import { bannerContracts } from './brands/banners/routes.ts';
import { brandContracts } from './brands/brand/routes.ts';
import { invitationContracts } from './brands/invitations/routes.ts';
import { profileContracts } from './brands/profile/routes.ts';
import { settingsContracts } from './brands/settings/routes.ts';
import { teamContracts } from './brands/team/routes.ts';
import { templateContracts } from './brands/templates/routes.ts';
import { faqContracts } from './content/faqs/routes.ts';
import { knowledgeBaseContracts } from './content/knowledge-base/routes.ts';
import { inworldContracts } from './grid/devices/kinds.ts';
import { accountContracts } from './identity/account/routes.ts';
import { authContracts } from './identity/auth/routes.ts';
import { apiKeyContracts } from './integrations/api-keys/routes.ts';
import { exportContracts } from './integrations/exports/routes.ts';
import { webhookContracts } from './integrations/webhooks/routes.ts';
import { fileContracts } from './platform/files/routes.ts';
import { siteContracts } from './platform/site/routes.ts';
import { queueContracts } from './support/assignment/routes.ts';
import { customerCardContracts } from './support/customer-cards/routes.ts';
import { customerContracts } from './support/customers/routes.ts';
import { insightContracts } from './support/insights/routes.ts';
import { noteContracts } from './support/notes/routes.ts';
import { notificationContracts } from './support/notifications/routes.ts';
import { portalContracts } from './support/portal/routes.ts';
import { ratingContracts } from './support/ratings/routes.ts';
import { replyContracts } from './support/replies/routes.ts';
import { savedReplyContracts } from './support/saved-replies/routes.ts';
import { ticketContracts } from './support/tickets/routes.ts';
import { viewContracts } from './support/views/routes.ts';

export const contracts = {
  ...accountContracts,
  ...apiKeyContracts,
  ...auditLogContracts,
  ...authContracts,
  ...backupContracts,
  ...bannerContracts,
  ...brandContracts,
  ...customerCardContracts,
  ...customerContracts,
  ...exportContracts,
  ...faqContracts,
  ...fileContracts,
  ...insightContracts,
  ...invitationContracts,
  ...inworldContracts,
  ...knowledgeBaseContracts,
  ...noteContracts,
  ...notificationContracts,
  ...operatorContracts,
  ...ownershipContracts,
  ...portalContracts,
  ...profileContracts,
  ...queueContracts,
  ...ratingContracts,
  ...replyContracts,
  ...sandboxContracts,
  ...savedReplyContracts,
  ...settingsContracts,
  ...setupGuideContracts,
  ...siteContracts,
  ...subscriptionContracts,
  ...teamContracts,
  ...templateContracts,
  ...ticketContracts,
  ...trialContracts,
  ...viewContracts,
  ...walletContracts,
  ...webhookContracts,
};

export type Routes = typeof contracts;
export type RouteKey = keyof Routes;

/** One part of a route as it travels: what a client sends, or receives. */
export type Wire<Key extends RouteKey, Part extends 'query' | 'body' | 'response'> =
  Routes[Key] extends Record<Part, infer Schema extends z.ZodType> ? z.input<Schema> : never;
