import type { FastifyRequest } from 'fastify';
import { isRunning } from '#contracts/billing/terms.ts';
import { id } from '#contracts/platform/fields.ts';
import { atLeast, ROLE_LABELS, type Role } from '#contracts/platform/roles.ts';
import type { Access } from '#contracts/platform/route.ts';
import { requireOpenToStaff } from '#server/billing/subscriptions/gates.ts';
import { requireOpenToPublic } from '#server/billing/subscriptions/public-brand.ts';
import { standingOf, type Cover } from '#server/billing/subscriptions/queries.ts';
import type { CallingMember } from '#server/brands/brand/change-brand.ts';
import { brandNotFound } from '#server/brands/brand/queries.ts';
import { admitDevice } from '#server/grid/protocol/guard.ts';
import { runsDesk } from '#server/identity/auth/operators.ts';
import { findSession, type Session } from '#server/identity/auth/sessions.ts';
import { admitApiKey, isApiKey } from '#server/integrations/api-keys/admit.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { bearerToken, type Callers, type Guards } from '#server/platform/http/router.ts';
import { browserLanguage } from '#server/platform/languages/browser.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { forbidden, unauthorized } from '#server/platform/refusal.ts';
import { requireOpenToCustomer } from '#server/support/blocking/policy.ts';
import { languageOf } from '#server/support/customers/language.ts';
import { findCustomerSession } from '#server/support/customers/sessions.ts';
import { requireAcceptance } from '../legal/acceptance.ts';
import { findCaller } from './find-caller.ts';

const brandIdOf = (request: FastifyRequest): number | null =>
  id.safeParse((request.params as { brandId?: string }).brandId).data ?? null;

function brandInPath(request: FastifyRequest): number {
  const brandId = brandIdOf(request);
  if (brandId === null) throw brandNotFound();
  return brandId;
}

const principalOf = ({ user }: Session): string => `user:${user.id}`;

async function admitUser(desk: Desk, request: FastifyRequest, access: Access): Promise<Callers['user']> {
  const token = bearerToken(request);
  if (isApiKey(token)) throw unauthorized("An API key works only on its own brand's routes.");
  const session = await findSession(desk, token);
  if (!session) throw unauthorized();
  if (access.needsTerms) await requireAcceptance(desk, session.user);
  return { ...session, principal: principalOf(session) };
}

async function admitInPerson(
  desk: Desk,
  request: FastifyRequest,
): Promise<{ member: Omit<CallingMember, 'isReadOnly'>; cover?: Cover }> {
  const found = await findCaller(desk, bearerToken(request), brandIdOf(request));
  if (!found) throw unauthorized();
  const { session, membership, cover } = found;
  if (!membership) throw brandNotFound();
  return { member: { principal: principalOf(session), user: session.user, ...membership }, cover };
}

const admitMember =
  (lowest: Role) =>
  async (desk: Desk, request: FastifyRequest, access: Access): Promise<CallingMember> => {
    const token = bearerToken(request);

    const { member, cover } = isApiKey(token)
      ? {
          member: await admitApiKey(desk, token, {
            brandId: () => brandInPath(request),
            access,
          }),
        }
      : await admitInPerson(desk, request);
    if (!atLeast(member.role, lowest)) {
      throw forbidden(`This needs the role ${ROLE_LABELS[lowest]}${lowest === 'owner' ? '' : ' or higher'}.`);
    }
    const standing = await standingOf(desk, member.brand, cover);
    requireOpenToStaff(standing, access);
    if (access.needsTerms) await requireAcceptance(desk, member.user);
    return { ...member, isReadOnly: !isRunning(standing.stage) };
  };

/** A customer's token is good at one brand. Anywhere else it is no token at all. */
async function admitCustomer(
  desk: Desk,
  request: FastifyRequest,
  access: Access,
): Promise<Callers['customer']> {
  const session = await findCustomerSession(desk, bearerToken(request));
  if (!session || session.brand.id !== brandInPath(request)) {
    throw unauthorized(phrase('refusal.signIn'));
  }
  request.customerLanguage = languageOf(session.customer, browserLanguage(request));
  await requireOpenToPublic(desk, session.brand, access);
  requireOpenToCustomer(session.customer, access);
  return { ...session, principal: `customer:${session.customer.id}` };
}

async function admitOperator(desk: Desk, request: FastifyRequest, access: Access): Promise<Callers['user']> {
  const caller = await admitUser(desk, request, access);
  if (!runsDesk(caller.user)) throw forbidden('Only the operator of this desk can do that.');
  return caller;
}

export const guards: Guards = {
  public: (): Promise<undefined> => Promise.resolve(undefined),
  user: admitUser,
  representative: admitMember('representative'),
  manager: admitMember('manager'),
  'co-owner': admitMember('co-owner'),
  owner: admitMember('owner'),
  customer: admitCustomer,
  device: admitDevice,
  operator: admitOperator,
};
