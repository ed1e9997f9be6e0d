import { SECOND } from '#contracts/platform/time.ts';
import { bucket, slidingWindow, type Throttle } from './throttles.ts';
import { reluctantWorkers, unlimitedWorkers, type Workers } from './workers.ts';

/** Where Second Life and OpenSimulator differ. */
export interface Platform {
  shard: string;
  hmacEncoding: 'base64' | 'hex';
  /** What `llEscapeURL` escapes. */
  unsafeInUrl: RegExp;
  httpTimeout: number;
  httpWorkers: () => Workers;
  objectRequests: () => Throttle;
  ownerRequests: () => Throttle;
}

export const SECOND_LIFE: Platform = {
  shard: 'Production',
  hmacEncoding: 'base64',
  unsafeInUrl: /[^A-Za-z0-9]/gu,
  httpTimeout: 60 * SECOND,
  httpWorkers: unlimitedWorkers,
  objectRequests: () => slidingWindow(25, 20 * SECOND),
  ownerRequests: () => slidingWindow(1000, 20 * SECOND),
};

export const OPENSIMULATOR: Platform = {
  shard: 'OpenSim',
  hmacEncoding: 'hex',
  unsafeInUrl: /[^\w.-]/gu,
  httpTimeout: 30 * SECOND,
  httpWorkers: reluctantWorkers,
  objectRequests: () => bucket(3, 1),
  ownerRequests: () => bucket(5, 25),
};
