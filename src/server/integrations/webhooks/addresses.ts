import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { WebhookKind } from '#contracts/integrations/webhooks/events.ts';
import { invalid } from '#server/platform/refusal.ts';

/** IPv6 outside this is unassigned, local, or a wrapping of an IPv4 address. */
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');
/** Azure serves its virtual machines' own configuration from an address that looks public. */
const HOST_PLATFORM = '168.63.129.16';
const LOCAL_NAME = /(^[^.]*|\.(localhost|local|internal|invalid|test|arpa))$/;

const DISCORD_HOST = /^((canary|ptb)\.)?discord(app)?\.com$/;
const DISCORD_PATH = /^\/api(?:\/v\d+)?\/webhooks\/(\d+\/[\w-]+)\/?$/;

export function isPublicAddress(address: string): boolean {
  if (!isIP(address) || !ipaddr.isValid(address) || address === HOST_PLATFORM) return false;
  const parsed = ipaddr.parse(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_UNICAST));
}

/** Without the brackets of an IPv6 address or a name's last dot. `URL` has spelled out forms such as 0x7f.1. */
export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$|(?<!\.)\.+$/g, '');

/** What can be told without asking DNS. Where a name leads is checked at each connection. */
export function looksPublic(url: URL): boolean {
  const host = hostOf(url);
  return url.protocol === 'https:' && (isIP(host) ? isPublicAddress(host) : !LOCAL_NAME.test(host));
}

/** Names the version, because without one Discord answers in an old one, whose waits are in milliseconds. */
function discordAddress(url: URL): string {
  const [, idAndToken] = DISCORD_PATH.exec(url.pathname) ?? [];
  if (!DISCORD_HOST.test(url.host) || !idAndToken) {
    throw invalid(
      'That is not a Discord webhook. Its address starts with https://discord.com/api/webhooks/.',
      'url',
    );
  }
  const thread = /^\d+$/.exec(url.searchParams.get('thread_id') ?? '');
  return `https://discord.com/api/v10/webhooks/${idAndToken}?wait=true${thread ? `&thread_id=${thread[0]}` : ''}`;
}

/** The address to store for what a member typed, or a refusal. */
export function acceptAddress(kind: WebhookKind, text: string, field = 'url'): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'https:') throw invalid('The address must start with https://.', field);
  if (url.username || url.password) throw invalid('The address cannot hold a user name or password.', field);
  if (!looksPublic(url)) throw invalid('The address must be on the public internet.', field);
  return kind === 'discord' ? discordAddress(url) : url.href;
}
