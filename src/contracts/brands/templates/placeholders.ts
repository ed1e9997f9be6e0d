import { asViewerText, cutToBytes, fitIm } from '#contracts/grid/outbox/im.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { endsInLink } from '#contracts/platform/links.ts';
import { misspeltPlaceholders, tidyPlaceholders } from '#contracts/platform/placeholders.ts';
import { byteLength } from '#contracts/platform/text.ts';

export const PLACEHOLDERS = {
  TICKET_ID: "The ticket's number",
  STATUS: "The ticket's status",
  MESSAGE: 'The first 100 characters of the reply',
  FULL_MESSAGE: 'As much of the reply as fits in one instant message',
  DIRECT_LINK: 'A link that opens the ticket, invitation or page in question',
  KIOSK_SLURL: 'Where your kiosk stands',
  BRAND_NAME: "Your brand's name",
  ROLE: "The member's role",
  INVITED_BY: 'Who sent the invitation',
  REMOVED_BY: 'Who removed the member',
} as const;
export type Placeholder = keyof typeof PLACEHOLDERS;
export type TemplateValues = Partial<Record<Placeholder, string>> & { BRAND_NAME: string };

const endsIn = (time: string): string => `[BRAND_NAME]: your plan ends in ${time}. Extend it: [DIRECT_LINK]`;

export const DEFAULT_TEMPLATES = {
  status_change: '[BRAND_NAME]: your ticket #[TICKET_ID] is now [STATUS].\n[DIRECT_LINK]',
  new_reply: '[BRAND_NAME] replied to your ticket #[TICKET_ID]: "[MESSAGE]"\n[DIRECT_LINK]',
  team_invitation:
    '[BRAND_NAME]: [INVITED_BY] invites you to join the support team as [ROLE]. Accept or decline: [DIRECT_LINK]',
  team_member_removal: '[BRAND_NAME]: [REMOVED_BY] removed you from the support team.',
  team_member_promoted: '[BRAND_NAME]: you were promoted to [ROLE].',
  team_member_demoted: '[BRAND_NAME]: your role is now [ROLE].',
  subscription_payment_due:
    '[BRAND_NAME]: your payment is due. Everything keeps working for seven more days. Pay: [DIRECT_LINK]',
  subscription_1_day_left: endsIn('1 day'),
  subscription_2_days_left: endsIn('2 days'),
  subscription_3_days_left: endsIn('3 days'),
  subscription_5_days_left: endsIn('5 days'),
  subscription_7_days_left: endsIn('7 days'),
  subscription_suspended:
    '[BRAND_NAME]: your desk is suspended and takes no new tickets. Paying restores it: [DIRECT_LINK]',
} as const;
export type TemplateType = keyof typeof DEFAULT_TEMPLATES;

export const TEMPLATE_TYPES = Object.keys(DEFAULT_TEMPLATES) as [TemplateType, ...TemplateType[]];

/** Those that customers get, and that can therefore have a version in each language. */
export const CUSTOMER_TEMPLATES = ['status_change', 'new_reply'] as const satisfies TemplateType[];

export const PLACEHOLDER_PATTERN = /\[([A-Z][A-Z_]*)\]/g;

export function isPlaceholder(name: string): name is Placeholder {
  return Object.hasOwn(PLACEHOLDERS, name);
}

/** The names that a template has in brackets, once each, whether or not they are placeholders. */
export function bracketedNames(template: string): string[] {
  return [
    ...new Set(
      Array.from(
        tidyPlaceholders(template, PLACEHOLDERS).matchAll(PLACEHOLDER_PATTERN),
        ([, name = '']) => name,
      ),
    ),
  ];
}

/** Why a template cannot be saved, or undefined if it can. */
export function templateProblem(template: string): string | undefined {
  const inCapitals = bracketedNames(template)
    .filter((name) => !isPlaceholder(name))
    .map((name) => `[${name}]`);
  const unknown = [...new Set([...inCapitals, ...misspeltPlaceholders(template, PLACEHOLDERS)])];
  if (unknown.length === 0) return undefined;
  const names = unknown.slice(0, 5);
  return `Unknown placeholder${unknown.length > 1 ? 's' : ''}: ${names.join(', ')}`;
}

/** A link that signs someone in stands apart, so it neither breaks nor becomes part of another site's address. */
function setLinkApart(template: string): string {
  return template.replace(/(?<=\S)(?=\[DIRECT_LINK\])|(?<=\[DIRECT_LINK\])(?=\S)/g, ' ');
}

/**
 * Fills a template in one pass, so a value that looks like a placeholder stays as it is. The result starts
 * with the brand's name, so that nothing a brand writes can pass for a message from the desk itself.
 */
function fill(template: string, values: TemplateValues): string {
  const text = template
    .replace(PLACEHOLDER_PATTERN, (match, name: string, at: number) => {
      if (!isPlaceholder(name)) return match;
      const value = values[name] ?? '';
      // A viewer would take a closing quote for part of the link. It knows a full stop and a comma.
      return /[^\s.,]/.test(template[at + match.length] ?? '') && endsInLink(value) ? `${value} ` : value;
    })
    .trim();
  return asViewerText(text.startsWith(values.BRAND_NAME) ? text : `${values.BRAND_NAME}: ${text}`);
}

/** A template with its values. `[FULL_MESSAGE]` gets the room that the rest and the link leave. */
export function expandTemplate(typed: string, values: TemplateValues): string {
  const template = setLinkApart(tidyPlaceholders(typed, PLACEHOLDERS));
  const uses = template.split('[FULL_MESSAGE]').length - 1;
  if (uses === 0) return fill(template, values);
  // Two bytes stand in for the spaces that may come around each use.
  const rest = fitIm(fill(template, { ...values, FULL_MESSAGE: '..' }), values.DIRECT_LINK);
  const room = Math.floor((LIMITS.imBytes - byteLength(rest)) / uses);
  return fill(template, {
    ...values,
    FULL_MESSAGE: cutToBytes(asViewerText(values.FULL_MESSAGE ?? ''), room),
  });
}

/** A filled template that fits one instant message. */
export function renderTemplate(template: string, values: TemplateValues): string {
  return fitIm(expandTemplate(template, values), values.DIRECT_LINK);
}

/** A filled notecard. It has room for the whole message, by either of its names. */
export function renderNotecard(typed: string, values: TemplateValues): string {
  const template = setLinkApart(tidyPlaceholders(typed, PLACEHOLDERS));
  const whole = { ...values, MESSAGE: values.FULL_MESSAGE ?? values.MESSAGE };
  return cutToBytes(fill(template, whole), LIMITS.notecardBytes);
}
