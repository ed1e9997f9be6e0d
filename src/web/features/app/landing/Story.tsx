import { ExternalLink, PackageCheck, ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';

import { Badge } from '#web/ui/Badge.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { Section } from './Section.tsx';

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
    title: 'They say that it never came',
    text: 'They pick the purchase on your portal. Your team sees it beside the ticket, with no order ID to ask for.',
    picture: (
      <>
        <p className="text-xs text-muted">Sample ticket #61</p>
        <p>My jeans never came</p>
        <Badge icon={ShoppingBag}>Sample Jeans</Badge>
      </>
    ),
  },
  {
    title: 'You redeliver it from the ticket',
    text: 'Two keys, and your own delivery box offers the item in-world. Your reply follows as an instant message.',
    picture: (
      <>
        <p className="text-xs text-muted">Inventory offer</p>
        <p>Sample Store's delivery box has given you Sample Jeans.</p>
        <Badge tone="success" icon={PackageCheck}>
          Offered
        </Badge>
      </>
    ),
  },
];

export function Story(): ReactNode {
  return (
    <Section
      title="From “it never came” to a fresh copy"
      lead="The desk knows your sales from the Marketplace and CasperVend, so it can put one right."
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
