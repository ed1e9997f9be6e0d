import { eq, not, or, sql } from 'drizzle-orm';
import { toUsername } from '#contracts/grid/avatars/names.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { brandTags } from '#server/support/tags/schema.ts';
import { stopSuggesting } from '#server/support/tags/tags.ts';
import { tickets } from '#server/support/tickets/schema.ts';

/**
 * For an erasure, once the customer's tickets are gone. Nothing records whose ticket a tag was once on, so every
 * suggestion goes that no ticket has any more, and so does any that spells out who they are.
 */
export async function forgetTags(tx: Tx, { brand_id, avatar_uuid, avatar_name }: CustomerRow): Promise<void> {
  const isOnTicket = sql`exists (select from ${tickets} where ${eq(tickets.brand_id, brand_id)} and ${tickets.tags} @> array[${brandTags.name}])`;
  const words = toUsername(avatar_name)?.split('.');
  const spellings = [avatar_uuid, ...(words ? [`\\m${words.join('[^[:alnum:]]?')}\\M`] : [])];
  await stopSuggesting(tx, brand_id, or(not(isOnTicket), sql`${brandTags.name} ~* ${spellings.join('|')}`));
}
