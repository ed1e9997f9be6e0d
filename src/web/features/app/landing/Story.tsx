import { ExternalLink, ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { renderTemplate, DEFAULT_TEMPLATES } from '#contracts/brands/templates/placeholders.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { Section } from './Section.tsx';

const SAMPLE_IM = renderTemplate(DEFAULT_TEMPLATES.new_reply, {
  BRAND_NAME: 'Sample Store',
  TICKET_ID: '61',
  MESSAGE: 'A fresh copy is on its way to you!',
});

const SCENES: { title: string; text: string; picture: ReactNode }[] = [
  {
    title: 'A customer touches your kiosk',
    text: 'It gives them a private link that signs them in as their avatar. No account, and no notecard.',
    picture: (
      <>
        <p className="text-xs text-muted">Sample Store kiosk</p>
        <p>Open this page to contact Sample Store.</p>
        <Badge tone="accent" icon={ExternalLink}>
          Go to page
        </Badge>
      </>
    ),
  },
  {
    title: 'They file a ticket on your portal',
    text: 'With pictures, under your name and logo. It appears on your desk as they send it.',
    picture: (
      <>
        <p className="text-xs text-muted">Sample ticket #61</p>
        <p>The colour HUD does nothing on my jacket</p>
        <div className="flex flex-wrap gap-2">
          <Badge tone="warning">Pending</Badge>
          <Badge icon={ImagePlus}>snapshot.png</Badge>
        </div>
      </>
    ),
  },
  {
    title: 'Your answer arrives in-world',
    text: 'As an instant message, wherever they are on the grid, with a link back to the ticket.',
    picture: (
      <>
        <p className="text-xs text-muted">Instant message</p>
        <p>{SAMPLE_IM}</p>
      </>
    ),
  },
];

export function Story(): ReactNode {
  return (
    <Section
      title="From a touch to an answer"
      lead="Every question is kept in one place, however full your inbox is."
    >
      <ol className="grid grid-cols-1 gap-8 md:grid-cols-3 md:gap-5">
        {SCENES.map(({ title, text, picture }, index) => (
          <li key={title}>
            <div className="flex h-48 items-center rounded-lg border bg-surface p-4 lg:px-10">
              <div className={`${CARD} flex w-full flex-col items-start gap-2 p-4 shadow-popover`}>
                {picture}
              </div>
            </div>
            <h3 className="mt-4 text-base font-semibold">
              <span className="me-2 text-accent">{index + 1}</span>
              {title}
            </h3>
            <p className="mt-1 text-muted">{text}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
