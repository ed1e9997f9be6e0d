import type { DeviceRow } from './schema.ts';

/** An object has paired by a code, or is heard again after it had gone quiet. */
export interface DeviceEvent {
  type: 'paired' | 'back';
  device: DeviceRow;
}

declare module '#server/platform/desk/desk.ts' {
  interface Subjects {
    device: DeviceEvent;
  }
}
