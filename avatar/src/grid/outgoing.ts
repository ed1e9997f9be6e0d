import { PacketFlags, UUID, Vector3, type Bot } from '@caspertech/node-metaverse';
import type { MessageBase } from '@caspertech/node-metaverse/dist/lib/classes/MessageBase.js';
import { ImprovedInstantMessageMessage } from '@caspertech/node-metaverse/dist/lib/classes/messages/ImprovedInstantMessage.js';
import { RetrieveInstantMessagesMessage } from '@caspertech/node-metaverse/dist/lib/classes/messages/RetrieveInstantMessages.js';
import { InstantMessageDialog } from '@caspertech/node-metaverse/dist/lib/enums/InstantMessageDialog.js';
import { SECOND } from '../behaviour/life.ts';

/** Goes in a field of our IMs that viewers do not show, so that the avatars of two desks never answer each other. */
export const OUR_MARK = Buffer.from('Rezdesk\0');

const zeroEnded = (text: string): Buffer => Buffer.from(`${text}\0`);

/** Sends a packet as the agent, and waits for the region to acknowledge it. */
export async function send<Packet extends MessageBase>(
  bot: Bot,
  packet: Packet,
  blocks: Partial<Packet> = {},
): Promise<void> {
  const { circuit } = bot.currentRegion;
  Object.assign(packet, blocks, { AgentData: { AgentID: bot.agent.agentID, SessionID: circuit.sessionID } });
  await circuit.waitForAck(circuit.sendMessage(packet, PacketFlags.Reliable), 10 * SECOND);
}

interface Dialog {
  to: UUID;
  dialog: number;
  id: UUID;
  text?: string;
  bucket?: Buffer;
}

/** The library's own answers to offers lack `EstateBlock`, and throw. */
export function sendDialog(
  bot: Bot,
  { to, dialog, id, text = '', bucket = Buffer.alloc(1) }: Dialog,
): Promise<void> {
  return send(bot, new ImprovedInstantMessageMessage(), {
    EstateBlock: { EstateID: 0 },
    MessageBlock: {
      FromGroup: false,
      ToAgentID: to,
      ParentEstateID: 0,
      RegionID: UUID.zero(),
      Position: Vector3.getZero(),
      Offline: 0,
      Dialog: dialog,
      ID: id,
      Timestamp: 0,
      FromAgentName: zeroEnded(`${bot.agent.firstName} ${bot.agent.lastName}`),
      Message: zeroEnded(text),
      BinaryBucket: bucket,
    },
  });
}

/** A viewer names the window between two avatars by the exclusive or of their keys. */
export function sendIm(bot: Bot, uuid: string, text: string): Promise<void> {
  const [to, own] = [new UUID(uuid), bot.agent.agentID.getBuffer()];
  const id = new UUID(Buffer.from(to.getBuffer().map((byte, at) => byte ^ (own[at] ?? 0))), 0);
  return sendDialog(bot, { to, dialog: InstantMessageDialog.MessageFromAgent, id, text, bucket: OUR_MARK });
}

/** The library has the packet, but no call that sends it. */
export const fetchOfflineIms = (bot: Bot): Promise<void> => send(bot, new RetrieveInstantMessagesMessage());
