import { isRunning, STAGES, type Stage } from '#contracts/billing/terms.ts';
import type { Access } from '#contracts/platform/route.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { Standing } from './life-cycle.ts';

export function staysOpen(stage: Stage, { openThrough }: Pick<Access, 'openThrough'>): boolean {
  if (isRunning(stage)) return true;
  return openThrough !== undefined && STAGES.indexOf(stage) <= STAGES.indexOf(openThrough);
}

/** What staff are told when a brand's stage refuses them. */
export function lapsed({ stage, status }: Standing): Refusal {
  if (stage === 'hard_deleted')
    return new Refusal(403, 'brand_purged', 'This brand was permanently deleted.');
  if (stage === 'soft_deleted') {
    return new Refusal(
      403,
      'brand_hidden',
      'This brand is hidden until its owner or a co-owner pays for a plan.',
    );
  }
  const why = status === 'none' ? 'This brand has no plan' : "This brand's trial or plan has expired";
  return new Refusal(
    403,
    'subscription_expired',
    `${why}. Until it is paid for, you can only read and answer its tickets.`,
  );
}

export function requireOpenToStaff(standing: Standing, access: Access): void {
  if (!staysOpen(standing.stage, access)) throw lapsed(standing);
}
