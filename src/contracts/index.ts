import type { z } from 'zod';
import { accountContracts } from './account.ts';
import { apiKeyContracts } from './api-keys.ts';
import { auditLogContracts } from './audit-log.ts';
import { authContracts } from './auth.ts';
import { backupContracts } from './backups.ts';
import { bannerContracts } from './banners.ts';
import { brandContracts } from './brands.ts';
import { customerCardContracts } from './customer-cards.ts';
import { customerContracts } from './customers.ts';
import { exportContracts } from './exports.ts';
import { faqContracts } from './faqs.ts';
import { fileContracts } from './files.ts';
import { insightContracts } from './insights.ts';
import { invitationContracts } from './invitations.ts';
import { inworldContracts } from './inworld.ts';
import { knowledgeBaseContracts } from './knowledge-base.ts';
import { noteContracts } from './notes.ts';
import { notificationContracts } from './notifications.ts';
import { operatorContracts } from './operator.ts';
import { ownershipContracts } from './ownership.ts';
import { portalContracts } from './portal.ts';
import { profileContracts } from './profile.ts';
import { queueContracts } from './queues.ts';
import { ratingContracts } from './ratings.ts';
import { replyContracts } from './replies.ts';
import { sandboxContracts } from './sandbox.ts';
import { savedReplyContracts } from './saved-replies.ts';
import { settingsContracts } from './settings.ts';
import { setupGuideContracts } from './setup-guide.ts';
import { siteContracts } from './site.ts';
import { subscriptionContracts } from './subscriptions.ts';
import { teamContracts } from './team.ts';
import { templateContracts } from './templates.ts';
import { ticketContracts } from './tickets.ts';
import { trialContracts } from './trials.ts';
import { viewContracts } from './views.ts';
import { walletContracts } from './wallet.ts';
import { webhookContracts } from './webhooks.ts';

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
