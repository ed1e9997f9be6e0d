import type { Brand } from '#contracts/brands/brand/routes.ts';
import type { Placeholder, TemplateType, TemplateValues } from '#contracts/brands/templates/placeholders.ts';
import { previewOf } from '#contracts/platform/links.ts';

export const GROUPS = ['Tickets', 'Team', 'Billing'] as const;

interface About {
  group: (typeof GROUPS)[number];
  title: string;
  /** Who gets it, and when. */
  when: string;
  /** What has a value in it, besides the brand's name and SLURL. */
  fills: Placeholder[];
}

const billing = (title: string, when: string): About => ({
  group: 'Billing',
  title,
  when,
  fills: ['DIRECT_LINK'],
});
const reminder = (time: string): About => billing(`${time} left`, `${time} before the plan ends.`);

export const TEMPLATES: Record<TemplateType, About> = {
  status_change: {
    group: 'Tickets',
    title: 'Status change',
    when: 'To the customer, when their ticket changes status.',
    fills: ['TICKET_ID', 'STATUS', 'DIRECT_LINK'],
  },
  new_reply: {
    group: 'Tickets',
    title: 'New reply',
    when: 'To the customer, when your team answers.',
    fills: ['TICKET_ID', 'STATUS', 'MESSAGE', 'FULL_MESSAGE', 'DIRECT_LINK'],
  },
  team_invitation: {
    group: 'Team',
    title: 'Team invitation',
    when: 'To an avatar that you invite.',
    fills: ['ROLE', 'INVITED_BY', 'DIRECT_LINK'],
  },
  team_member_removal: {
    group: 'Team',
    title: 'Member removed',
    when: 'To a member who is removed.',
    fills: ['ROLE', 'REMOVED_BY'],
  },
  team_member_promoted: {
    group: 'Team',
    title: 'Member promoted',
    when: 'To a member who gets a higher role.',
    fills: ['ROLE'],
  },
  team_member_demoted: {
    group: 'Team',
    title: 'Member demoted',
    when: 'To a member who gets a lower role.',
    fills: ['ROLE'],
  },
  subscription_payment_due: billing('Payment due', 'On the day that the plan ends.'),
  subscription_1_day_left: reminder('1 day'),
  subscription_2_days_left: reminder('2 days'),
  subscription_3_days_left: reminder('3 days'),
  subscription_5_days_left: reminder('5 days'),
  subscription_7_days_left: reminder('7 days'),
  subscription_suspended: billing('Suspended', 'When the grace period is over.'),
};

const SAMPLE_REPLY =
  'Sorry about that! I have sent the jacket again. Look in your Objects folder, and tell me if it is not there within a few minutes.';
const SAMPLE_KEY = '0123456789abcdef'.repeat(2);

/** As long as the real link, so that the preview's byte count holds. */
function sampleLink(type: TemplateType, brandId: number): string {
  if (type === 'team_invitation')
    return `/customer-auth?invitation=${SAMPLE_KEY}&avatarName=Sample+Avatar&uuid=00000000-0000-0000-0000-000000000000`;
  if (TEMPLATES[type].group === 'Tickets')
    return `/customer-short?code=${SAMPLE_KEY}&brandId=${brandId}&ticketId=1042`;
  return `/dashboard/brands/${brandId}/subscription`;
}

export function sampleValues(type: TemplateType, brand: Brand, userName: string): TemplateValues {
  const samples: Partial<TemplateValues> = {
    TICKET_ID: '1042',
    STATUS: 'Resolved',
    MESSAGE: previewOf(SAMPLE_REPLY, 100),
    FULL_MESSAGE: SAMPLE_REPLY,
    DIRECT_LINK: location.origin + sampleLink(type, brand.id),
    ROLE: 'Manager',
    INVITED_BY: userName,
    REMOVED_BY: userName,
  };
  return {
    ...Object.fromEntries(TEMPLATES[type].fills.map((name) => [name, samples[name]])),
    BRAND_NAME: brand.name,
    KIOSK_SLURL: brand.kiosk_slurl ?? brand.slurl ?? '',
  };
}
