import type { ReactNode } from 'react';
import type { Invitation } from '#contracts/brands/invitations/routes.ts';
import { api } from '#web/lib/api.ts';
import { useChange } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { toast, toastError } from '#web/ui/toast.ts';

type Verb = 'accept' | 'decline';

interface Props {
  invitation: Invitation;
  /** The avatar that answers, which must be the invitee. */
  uuid: string;
  onAnswered?: (verb: Verb) => Promise<void>;
}

export function AnswerButtons({ invitation, uuid, onAnswered }: Props): ReactNode {
  const answer = useChange(async (verb: Verb) => {
    const call = {
      params: { id: invitation.id },
      body: { uuid, avatarName: invitation.avatar_name },
      token: null,
    };
    try {
      toast((await api(`POST /invitations/:id/${verb}-by-uuid`, call)).message);
      await onAnswered?.(verb);
    } catch (error) {
      toastError(error, `Failed to ${verb} invitation`);
    }
  }, 'access');
  const state = (verb: Verb): object => ({
    disabled: answer.isPending,
    busy: answer.isPending && answer.variables === verb,
    onClick: () => answer.mutate(verb),
  });
  return (
    <div className="grid grid-cols-2 gap-2">
      <Button {...state('decline')}>Decline</Button>
      <Button variant="primary" {...state('accept')}>
        Accept
      </Button>
    </div>
  );
}
