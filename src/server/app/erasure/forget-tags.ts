import { not, or, sql } from 'drizzle-orm';
import { toUsername } from '#contracts/grid/avatars/names.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { brandTags } from '#server/support/tags/schema.ts';
import { stopSuggesting } from '#server/support/tags/tags.ts';
import { isTagOnTicket } from '#server/support/tickets/queries.ts';

/**
 * For an erasure, once the customer's tickets are gone. Nothing records whose ticket a tag was once on, so every
 * suggestion goes that no ticket has any more, and so does any that spells out who they are.
 */
export async function forgetTags(tx: Tx, { brand_id, avatar_uuid, avatar_name }: CustomerRow): Promise<void> {
  const words = toUsername(avatar_name)?.split('.');
  const spellings = [avatar_uuid, ...(words ? [`\\m${words.join('[^[:alnum:]]?')}\\M`] : [])];
  await stopSuggesting(
    tx,
    brand_id,
    or(not(isTagOnTicket), sql`${brandTags.name} ~* ${spellings.join('|')}`),
  );
}
