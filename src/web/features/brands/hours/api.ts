import type { UseQueryResult } from '@tanstack/react-query';
import type { Output } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';

const SHIFTS = 'GET /brands/:brandId/shifts';

export const useShifts = (brandId: number): UseQueryResult<Output<typeof SHIFTS>> =>
  useApi(SHIFTS, { params: { brandId } });
