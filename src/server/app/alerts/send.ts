import { randomUUID } from 'node:crypto';
import type { ServiceCheck } from '#contracts/app/alerts/checks.ts';
import { postEmbed } from '#server/integrations/webhooks/discord.ts';
import { judge, type Outcome } from '#server/integrations/webhooks/outcome.ts';
import { post, Unreachable, type Answer } from '#server/integrations/webhooks/post.ts';
import { signatureHeaders } from '#server/integrations/webhooks/signature.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { siteName } from '#server/platform/site/content.ts';
import type { Alert, AlertChannel } from './state.ts';

const LOOKS: Record<Alert['type'], { title: string; color: number }> = {
  'service.failing': { title: 'Alert', color: 0xef4444 },
  'service.recovered': { title: 'All clear', color: 0x22c55e },
  ping: { title: 'Test', color: 0x2dd4bf },
};

export async function makeAlert(
  desk: Desk,
  type: Alert['type'],
  check: ServiceCheck | null,
  message: string,
): Promise<Alert> {
  const data = { site: await siteName(desk), url: `${desk.config.publicUrl}/operator`, check, message };
  return { id: randomUUID(), type, timestamp: desk.clock.now().toISOString(), data };
}

function postAlert(
  desk: Desk,
  { kind, url, secret }: AlertChannel,
  { id, ...alert }: Alert,
): Promise<Answer> {
  const { type, timestamp, data } = alert;
  if (kind === 'discord') {
    const embed = {
      ...LOOKS[type],
      url: data.url,
      description: data.message,
      footer: { text: data.site },
      timestamp,
    };
    return postEmbed(desk, url, embed, `${embed.title}: ${data.check ?? data.site}`);
  }
  const body = JSON.stringify(alert);
  return post(desk.clock, {
    url,
    body,
    headers: signatureHeaders([secret ?? ''], id, desk.clock.now(), body),
  });
}

/** It waits for the network, so call it outside any transaction. */
export async function sendAlert(desk: Desk, channel: AlertChannel, alert: Alert): Promise<Outcome> {
  try {
    const outcome = judge(channel.kind, await postAlert(desk, channel, alert), desk.clock.now());
    return outcome.verdict === 'delivered'
      ? outcome
      : { ...outcome, problem: `The receiver answered ${outcome.status}.` };
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    return { verdict: error.isFinal ? 'refused' : 'retry', problem: error.message };
  }
}
