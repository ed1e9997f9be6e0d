import { AssetType, FolderType, UUID, type Bot } from '@caspertech/node-metaverse';
import { DeclineFriendshipMessage } from '@caspertech/node-metaverse/dist/lib/classes/messages/DeclineFriendship.js';
import { ImprovedInstantMessageMessage } from '@caspertech/node-metaverse/dist/lib/classes/messages/ImprovedInstantMessage.js';
import { ScriptAnswerYesMessage } from '@caspertech/node-metaverse/dist/lib/classes/messages/ScriptAnswerYes.js';
import { ScriptQuestionMessage } from '@caspertech/node-metaverse/dist/lib/classes/messages/ScriptQuestion.js';
import { InstantMessageDialog as Dialog } from '@caspertech/node-metaverse/dist/lib/enums/InstantMessageDialog.js';
import { Message } from '@caspertech/node-metaverse/dist/lib/enums/Message.js';
import { SECOND } from '../behaviour/life.ts';
import type { Incoming, Listener } from '../behaviour/viewer.ts';
import { OUR_MARK, send, sendDialog } from './outgoing.ts';

const PICTURES: number[] = [AssetType.Texture, AssetType.TextureTGA, AssetType.ImageTGA, AssetType.ImageJPEG];
/** The grid's own notices, such as "User not online", come as IMs from that user's key. */
const GRID_NAMES = ['Second Life', 'System'];
/** An offer's bucket holds the item's type, and then its key. */
const OFFER_BYTES = 17;

const textOf = (field: Buffer): string => field.toString().replace(/\0+$/, '');

/** The library's own events leave out an offer's type and item, and when an IM was sent. */
function readIm(
  bot: Bot,
  { AgentData: { AgentID: to }, MessageBlock: im }: ImprovedInstantMessageMessage,
): Incoming | undefined {
  const from = { uuid: to.toString(), name: textOf(im.FromAgentName) };
  const about = { from, sentAt: im.Offline && im.Timestamp ? im.Timestamp * SECOND : undefined };
  const answer = (dialog: Dialog, folder?: FolderType) => (): Promise<void> =>
    sendDialog(bot, {
      to,
      dialog,
      id: im.ID,
      bucket: folder === undefined ? undefined : bot.agent.inventory.findFolderForType(folder).getBuffer(),
    });

  switch (im.Dialog as Dialog) {
    case Dialog.MessageFromAgent: {
      const isAutomatic = to.isZero() || GRID_NAMES.includes(from.name) || im.BinaryBucket.equals(OUR_MARK);
      return isAutomatic
        ? { ...about, kind: 'automatic' }
        : { ...about, kind: 'im', text: textOf(im.Message) };
    }
    case Dialog.InventoryOffered: {
      const [type = -1] = im.BinaryBucket;
      if (type !== Number(AssetType.Notecard) || im.BinaryBucket.length < OFFER_BYTES)
        return {
          ...about,
          kind: PICTURES.includes(type) ? 'picture' : 'item',
          decline: answer(Dialog.InventoryDeclined, FolderType.Trash),
        };
      const item = new UUID(im.BinaryBucket, 1).toString();
      return {
        ...about,
        kind: 'notecard',
        name: textOf(im.Message),
        item,
        accept: answer(Dialog.InventoryAccepted, FolderType.Notecard),
      };
    }
    case Dialog.TaskInventoryOffered:
      return { ...about, kind: 'item', decline: answer(Dialog.TaskInventoryDeclined, FolderType.Trash) };
    case Dialog.RequestTeleport:
      return { ...about, kind: 'teleport', decline: answer(Dialog.DenyTeleport) };
    case Dialog.GroupInvitation:
      return { ...about, kind: 'group', decline: answer(Dialog.GroupInvitationDecline) };
    case Dialog.FriendshipOffered:
      return {
        ...about,
        kind: 'friendship',
        decline: () =>
          send(bot, new DeclineFriendshipMessage(), { TransactionBlock: { TransactionID: im.ID } }),
      };
    case Dialog.MessageFromObject:
      return { ...about, kind: 'object-im' };
    case Dialog.SessionSend:
      return { ...about, kind: 'group-chat' };
    case Dialog.BusyAutoResponse:
      return { ...about, kind: 'busy' };
    case Dialog.StartTyping:
    case Dialog.StopTyping:
      return { ...about, kind: 'typing' };
    default:
      return undefined;
  }
}

/** An answer that grants nothing is how a viewer says no. */
function readQuestion(bot: Bot, { Data: { TaskID, ItemID, ObjectName } }: ScriptQuestionMessage): Incoming {
  return {
    kind: 'permission',
    from: { uuid: TaskID.toString(), name: textOf(ObjectName) },
    decline: () => send(bot, new ScriptAnswerYesMessage(), { Data: { TaskID, ItemID, Questions: 0 } }),
  };
}

export function listen(bot: Bot, listener: Listener): void {
  bot.currentRegion.circuit.subscribeToMessages(
    [Message.ImprovedInstantMessage, Message.ScriptQuestion],
    async ({ message }) => {
      const incoming =
        message instanceof ScriptQuestionMessage
          ? readQuestion(bot, message)
          : message instanceof ImprovedInstantMessageMessage
            ? readIm(bot, message)
            : undefined;
      if (incoming) await listener.hear(incoming);
    },
  );
}
