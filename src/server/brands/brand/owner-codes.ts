import { codeForUser, type CodeRequest } from '#server/identity/auth/codes.ts';
import type { ActingMember } from './change-brand.ts';

/** The in-world codes with which an owner confirms parting with a brand. */
export const deletionCode = ({ user, brand }: ActingMember): CodeRequest =>
  codeForUser(user, `delete-brand:${brand.id}`);

export const transferCode = ({ user, brand }: ActingMember, newOwnerId: number): CodeRequest =>
  codeForUser(user, `transfer-brand:${brand.id}:${newOwnerId}`);
