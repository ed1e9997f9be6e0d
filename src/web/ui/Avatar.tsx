import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { characters } from '#contracts/platform/text.ts';

const SIZES = {
  sm: 'size-6 text-[10px]',
  md: 'size-8 text-xs',
  lg: 'size-10 text-sm',
  xl: 'size-16 text-2xl',
};
type Size = keyof typeof SIZES;

function Initials({
  words,
  seed,
  className,
}: {
  words: string[];
  /** Without one, it takes the accent. */
  seed?: string;
  className: string;
}): ReactNode {
  const hue = Array.from(seed ?? '').reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 7);
  return (
    <span
      aria-hidden
      data-initials={words.map((word) => characters(word)[0]).join('')}
      className={clsx(
        'inline-flex shrink-0 items-center justify-center font-semibold uppercase before:content-[attr(data-initials)]',
        !seed && 'bg-accent text-on-accent',
        className,
      )}
      style={
        seed
          ? { background: `oklch(var(--avatar-fill) ${hue})`, color: `oklch(var(--avatar-ink) ${hue})` }
          : undefined
      }
    />
  );
}

/** Initials on a colour derived from the UUID. The name must be written beside it. */
export function Avatar({
  name,
  uuid,
  size = 'md',
}: {
  name: string;
  uuid?: string | null;
  size?: Size;
}): ReactNode {
  return (
    <Initials
      words={name.split(/[\s.]+/).slice(0, 2)}
      seed={uuid ?? name}
      className={clsx('rounded-full', SIZES[size])}
    />
  );
}

export function BrandMark({
  brand,
  size = 'md',
}: {
  /** On its portal a brand has a `look`, and its initial is in its own colour. */
  brand: { name: string; logo_url: string | null; look?: object };
  size?: Size;
}): ReactNode {
  const shape = clsx(size === 'xl' ? 'rounded-lg' : 'rounded-md', SIZES[size]);
  if (brand.logo_url)
    return <img src={brand.logo_url} alt="" className={clsx('shrink-0 object-cover', shape)} />;
  return <Initials words={[brand.name]} seed={brand.look ? undefined : brand.name} className={shape} />;
}
