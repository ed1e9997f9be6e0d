import type { SiteContent } from '#contracts/platform/site/routes.ts';

export const SAMPLE_SITE_CONTENT: Partial<SiteContent> = {
  guarantee: 'Sample guarantee: your L$ back within 7 days',
  claims: ['Sample claim: 80% faster response'],
  trusted_by: ['Sample Atelier', 'Sample Homes', 'Sample Poses', 'Sample Motors', 'Sample Skins'],
  testimonials: [
    {
      quote: 'My messages used to be capped by breakfast. Now every question waits in one list.',
      person: 'Sample testimonial',
      role: 'Clothing store owner',
    },
    {
      quote: 'Customers attach a snapshot, and I can see the problem without a teleport.',
      person: 'Sample testimonial',
      role: 'Support manager',
    },
    {
      quote: 'I answer from my phone, and they read it in-world.',
      person: 'Sample testimonial',
      role: 'Furniture maker',
    },
  ],
};

export const SAMPLE_ANNOUNCEMENT = {
  message: 'Sample announcement: the desk will be down for ten minutes on Sunday, while we upgrade it.',
  by_im: false,
};
