import { DEFAULT_TEMPLATES, type TemplateType } from '#contracts/brands/templates/placeholders.ts';
import type { Locale } from '#contracts/platform/languages.ts';
import type { MessageId } from '#contracts/platform/messages/ids.ts';
import { say } from '#server/platform/languages/say.ts';

const MESSAGES: Partial<Record<TemplateType, MessageId>> = {
  status_change: 'im.statusChange',
  new_reply: 'im.newReply',
};

const AS_PLACEHOLDERS = {
  brand: '[BRAND_NAME]',
  id: '[TICKET_ID]',
  status: '[STATUS]',
  message: '[MESSAGE]',
};

/** Our own wording. Only the templates that go to customers are translated. */
export function defaultTemplate(type: TemplateType, language: Locale): string {
  const id = MESSAGES[type];
  return id ? `${say(language, id, AS_PLACEHOLDERS)}\n[DIRECT_LINK]` : DEFAULT_TEMPLATES[type];
}
