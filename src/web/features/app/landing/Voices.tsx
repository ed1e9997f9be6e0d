import type { ReactNode } from 'react';
import type { SiteContent } from '#contracts/platform/site/routes.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { Section } from './Section.tsx';

export function Voices({ trusted_by, testimonials }: SiteContent): ReactNode {
  return (
    <>
      {trusted_by.length > 0 && (
        <Section title="Trusted by">
          <ul className="flex flex-wrap justify-center gap-3">
            {trusted_by.map((name, index) => (
              <li
                key={index}
                className="flex items-center gap-3 rounded-lg border bg-surface py-3 ps-3 pe-5 font-medium wrap-anywhere"
              >
                <BrandMark brand={{ name, logo_url: null }} />
                {name}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {testimonials.length > 0 && (
        <Section title="What merchants say">
          <div className="flex flex-wrap justify-center gap-5">
            {testimonials.map(({ quote, person, role }, index) => (
              <figure
                key={index}
                className={`${CARD} flex max-w-md flex-1 basis-56 flex-col justify-between gap-5 p-6 wrap-anywhere`}
              >
                <blockquote dir="auto" className="text-base">
                  “{quote}”
                </blockquote>
                <figcaption>
                  <span className="block font-medium">{person}</span>
                  <span className="text-muted">{role}</span>
                </figcaption>
              </figure>
            ))}
          </div>
        </Section>
      )}
    </>
  );
}
