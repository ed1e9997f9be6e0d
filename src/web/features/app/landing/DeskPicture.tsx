import type { ReactNode } from 'react';
import dark from './desk-dark.webp';
import light from './desk-light.webp';

// Lazy, so that the hidden theme's picture is not downloaded.
const PICTURE = { width: 1440, height: 900, loading: 'lazy' } as const;
const ALT = 'A sample ticket that says a purchase never came, and that purchase redelivered from it';

export function DeskPicture(): ReactNode {
  return (
    <figure className="mx-auto mt-12 w-full max-w-6xl">
      <div className="overflow-hidden rounded-lg border border-line-strong shadow-popover">
        <img src={dark} alt={ALT} {...PICTURE} className="in-data-[theme=light]:hidden" />
        <img src={light} alt={ALT} {...PICTURE} className="in-data-[theme=dark]:hidden" />
      </div>
      <figcaption className="mt-3 text-center text-xs text-muted">
        A purchase redelivered from its ticket, with sample data.
      </figcaption>
    </figure>
  );
}
