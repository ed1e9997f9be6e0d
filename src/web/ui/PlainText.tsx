import { clsx } from 'clsx';
import Linkify from 'linkify-react';
import { registerCustomProtocol, type Opts } from 'linkifyjs';
import type { ReactNode } from 'react';

registerCustomProtocol('secondlife');

const OPTIONS: Opts = {
  target: '_blank',
  rel: 'noopener noreferrer nofollow',
  className: 'link',
  defaultProtocol: 'https',
  // Usernames such as first.name look like domains, so a link needs its scheme or www.
  validate: (value, type) => type === 'url' && /^((https?|secondlife):\/\/|www\.)/i.test(value),
};

/** What someone typed, as typed: in its own direction, with its links clickable. */
export function PlainText({ text, className }: { text: string; className?: string }): ReactNode {
  return (
    <p dir="auto" className={clsx('leading-6 wrap-anywhere whitespace-pre-wrap', className)}>
      <Linkify options={OPTIONS}>{text}</Linkify>
    </p>
  );
}
