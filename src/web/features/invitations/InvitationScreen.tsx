import type { ReactNode } from 'react';

export function InvitationScreen(_props: { invitationKey: string; uuid: string }): ReactNode {
  return null;
}
