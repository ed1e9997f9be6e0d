import { AssetType, FolderType, InventoryType, UUID, type Bot } from '@caspertech/node-metaverse';
import type { InventoryItem } from '@caspertech/node-metaverse/dist/lib/classes/InventoryItem.js';
import { RemoveInventoryItemMessage } from '@caspertech/node-metaverse/dist/lib/classes/messages/RemoveInventoryItem.js';
import type { Session } from '../behaviour/viewer.ts';
import { fromAsset, toAsset } from '../notecard-asset.ts';
import { send } from './outgoing.ts';

export function notecardsOf(bot: Bot): Pick<Session, 'readNotecard' | 'writeNotecard' | 'give' | 'remove'> {
  const find = (item: string): Promise<InventoryItem> => bot.clientCommands.inventory.getInventoryItem(item);
  return {
    async readNotecard(item) {
      const { itemID, assetID } = await find(item);
      // The library names no asset unless told, and OpenSimulator then never answers.
      return fromAsset(
        await bot.clientCommands.asset.downloadInventoryAsset(
          itemID,
          bot.agent.agentID,
          AssetType.Notecard,
          true,
          UUID.zero(),
          assetID,
        ),
      );
    },
    async writeNotecard(name, text) {
      const { inventory } = bot.agent;
      const folder =
        inventory.findFolder(inventory.findFolderForType(FolderType.Notecard)) ??
        inventory.getRootFolderMain();
      return (
        await folder.uploadAsset(AssetType.Notecard, InventoryType.Notecard, toAsset(text), name, '')
      ).itemID.toString();
    },
    give: async (to, item) => bot.clientCommands.comms.giveInventory(to, await find(item)),
    remove: (item) =>
      send(bot, new RemoveInventoryItemMessage(), { InventoryData: [{ ItemID: new UUID(item) }] }),
  };
}
