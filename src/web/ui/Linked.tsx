import Linkify from 'linkify-react';
import { registerCustomProtocol, type Opts } from 'linkifyjs';
import type { ReactNode } from 'react';
import { splitAtLinks } from '#contracts/platform/links.ts';

registerCustomProtocol('secondlife');

const OPTIONS: Opts = {
  target: '_blank',
  rel: 'noopener noreferrer nofollow',
  className: 'link',
  defaultProtocol: 'https',
  // Usernames such as first.name look like domains, so a link needs its scheme or www.
  validate: (value, type) => type === 'url' && /^((https?|secondlife):\/\/|www\.)/i.test(value),
};

export default function Linked({ text }: { text: string }): ReactNode {
  return <Linkify options={OPTIONS}>{splitAtLinks(text)}</Linkify>;
}
