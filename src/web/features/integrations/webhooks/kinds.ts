import { MessageCircle, Webhook, type LucideIcon } from 'lucide-react';
import type { WebhookKind } from '#contracts/integrations/webhooks/events.ts';

export const KINDS: Record<WebhookKind, { label: string; icon: LucideIcon; example: string; help: string }> =
  {
    discord: {
      label: 'Discord alert',
      icon: MessageCircle,
      example: 'https://discord.com/api/webhooks/…',
      help: "Copy it from the channel's settings in Discord, under Integrations. Everyone in the channel can read the alerts.",
    },
    signed: {
      label: 'Signed webhook',
      icon: Webhook,
      example: 'https://example.com/rezdesk',
      help: 'A public https address of your own. It receives each event as JSON.',
    },
  };
