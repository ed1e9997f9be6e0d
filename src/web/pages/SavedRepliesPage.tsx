import { MessageSquareText, Pencil, Plus, SearchX, Trash2, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SavedReply } from '#contracts/support/saved-replies/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { BrandPage } from '#web/features/brands/brand/BrandPage.tsx';
import { VersionsButton } from '#web/features/brands/versions/VersionsButton.tsx';
import { hasEveryWord } from '#web/features/platform/shortcuts/matching.ts';
import { pathOf, useSavedReplies } from '#web/features/support/saved-replies/api.ts';
import { Effects } from '#web/features/support/saved-replies/Effects.tsx';
import { SavedReplyDialog } from '#web/features/support/saved-replies/SavedReplyDialog.tsx';
import { api } from '#web/lib/api.ts';
import { prefetchApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { act } from '#web/ui/act.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { SearchInput } from '#web/ui/Field.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';

export const prefetch: Prefetch = ({ params }) =>
  prefetchApi('GET /brands/:brandId/saved-replies', { params });

function Row({ saved, onEdit }: { saved: SavedReply; onEdit: () => void }): ReactNode {
  const { id: brandId, can } = useBrand();
  const remove = (): Promise<void> =>
    act({
      question: {
        title: 'Delete Saved Reply',
        message: `Delete “${saved.name}”${saved.personal ? '' : ' for the whole team'}?`,
        action: 'Delete',
        danger: true,
      },
      call: () =>
        api(`DELETE /brands/:brandId/${pathOf(saved)}/:savedReplyId`, {
          params: { brandId, savedReplyId: saved.id },
        }),
      refreshes: 'saved-replies',
      failure: 'Failed to delete the reply.',
    });
  return (
    <li className="flex flex-wrap gap-x-1 py-3 ps-4 pe-2 text-muted">
      <div className="flex min-h-8 min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-1 py-1">
        <h2 className="font-semibold wrap-anywhere text-ink">
          <bdi>{saved.name}</bdi>
        </h2>
        {saved.personal && <Badge icon={UserRound}>Only you</Badge>}
        <Effects {...saved} />
      </div>

      {(saved.personal || can.editContent) && (
        <>
          <VersionsButton
            title={saved.name}
            draftName={`saved-reply-${saved.id}`}
            versions={saved.versions}
            fields={[{ name: 'body', label: 'Reply', own: saved.body, isLong: true }]}
            save={(language, { body }, previous) =>
              api(`PUT /brands/:brandId/${pathOf(saved)}/:savedReplyId/versions/:language`, {
                params: { brandId, savedReplyId: saved.id, language },
                body: { body, previous },
              })
            }
            refreshes="saved-replies"
          />
          <IconButton icon={Pencil} label={`Edit ${saved.name}`} onClick={onEdit} />
          <IconButton icon={Trash2} label={`Delete ${saved.name}`} onClick={remove} />
        </>
      )}
      <div className="w-full pe-2">
        <PlainText text={saved.body} />
      </div>
    </li>
  );
}

export default function SavedRepliesPage(): ReactNode {
  const { id: brandId, can } = useBrand();
  const [editing, setEditing] = useState<{ saved?: SavedReply }>();
  const [search, setSearch] = useState('');
  return (
    <BrandPage
      help="tickets#use-saved-replies"
      title="Saved Replies"
      description="Type / in a reply to find one. Its placeholders are filled in for that ticket."
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
          Add Saved Reply
        </Button>
      }
    >
      <Loaded query={useSavedReplies(brandId)} failure="Failed to load saved replies.">
        {({ saved_replies: all }) => {
          if (all.length === 0) {
            return (
              <EmptyState icon={MessageSquareText} title="No saved replies yet">
                {can.editContent
                  ? 'Start with the answer that you type most often.'
                  : 'Add your own, or ask a manager to add some for the team.'}
              </EmptyState>
            );
          }
          const shown = all.filter(({ name, body }) => hasEveryWord(`${name} ${body}`, search));
          return (
            <>
              <SearchInput label="Search saved replies" value={search} onChange={setSearch} />
              {shown.length === 0 ? (
                <EmptyState icon={SearchX} title="No saved reply matches" />
              ) : (
                <ul className={`${CARD} divide-y`}>
                  {shown.map((saved) => (
                    <Row key={saved.id} saved={saved} onEdit={() => setEditing({ saved })} />
                  ))}
                </ul>
              )}
            </>
          );
        }}
      </Loaded>
      {editing && <SavedReplyDialog saved={editing.saved} onClose={() => setEditing(undefined)} />}
    </BrandPage>
  );
}
