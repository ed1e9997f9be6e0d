import type { ReactNode } from 'react';
import type { SavedReply } from '#contracts/support/saved-replies/routes.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { TagList } from '../tags/TagList.tsx';
import { StatusBadge } from '../tickets/badges.tsx';

/** What sending a saved reply does to the ticket. */
export function Effects({
  status,
  tags = [],
  redelivers,
}: Partial<Pick<SavedReply, 'status' | 'tags' | 'redelivers'>>): ReactNode {
  return (
    <>
      {status && <StatusBadge status={status} />}
      <TagList tags={tags} />
      {redelivers && <Badge tone="info">Redeliver</Badge>}
    </>
  );
}
