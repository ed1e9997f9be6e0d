import { useEffect, useRef, type ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';

/** HTML that the server has cleaned. Give it nothing else. Its images open in a new tab. */
export function RichText({ html }: { html: string }): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    for (const image of root.current?.querySelectorAll<HTMLImageElement>('img:not(a img)') ?? []) {
      const link = Object.assign(document.createElement('a'), { href: image.src, target: '_blank' });
      link.className = 'block w-fit';
      link.ariaLabel = t('ui.openImage', { name: image.alt || t('ui.theImage') });
      image.replaceWith(link);
      link.append(image);
    }
    // A wide one scrolls sideways, which must work by keyboard too.
    for (const table of root.current?.querySelectorAll('table') ?? []) table.tabIndex = 0;
  }, [html]);
  return <div ref={root} className="rich-text" dangerouslySetInnerHTML={{ __html: html }} />;
}
