import {
  BellRing,
  ChartColumn,
  Fingerprint,
  Inbox,
  ShieldCheck,
  Smartphone,
  Star,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Section } from './Section.tsx';

const FEATURES = [
  [
    Fingerprint,
    'Instant avatar login',
    'One touch tells you who is asking. Customers never choose a password.',
  ],
  [Inbox, 'Clean ticket queue', 'Filter, search and sort every request, in any language and any lettering.'],
  [Users, 'Team collaboration', 'Four roles, assignment, private notes and a shared knowledge base.'],
  [
    BellRing,
    'In-world and web notifications',
    'Your team hears of new tickets on the desk and by instant message.',
  ],
  [Star, 'Customer feedback on every case', 'When a ticket is resolved, the customer is asked how it went.'],
  [ChartColumn, 'Actionable insights', "See each agent's workload and ratings, and what customers wrote."],
  [
    Smartphone,
    'Anytime, anywhere access via HUD',
    'A wearable HUD opens your portal from anywhere on the grid.',
  ],
  [ShieldCheck, 'A controlled queue', 'Tickets come from your kiosk or HUD, each from a known avatar.'],
] as const;

export function Features(): ReactNode {
  return (
    <Section title="Made for stores in Second Life">
      <ul className="grid grid-cols-1 gap-px overflow-hidden rounded-lg border bg-line sm:grid-cols-2 lg:grid-cols-4">
        {FEATURES.map(([Icon, title, text]) => (
          <li key={title} className="bg-surface p-6">
            <Icon className="size-5 text-accent" />
            <h3 className="mt-4 font-semibold">{title}</h3>
            <p className="mt-1 text-muted">{text}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
