// All that the sandbox and the drills take from the avatar's package. None of it needs that package's dependencies.
export { startAvatar, type RunningAvatar } from '#avatar/behaviour/avatar.ts';
export type { Disk } from '#avatar/behaviour/memory.ts';
export type {
  Arrival,
  Incoming,
  Listener,
  Notecard,
  Resident,
  Session,
  Viewer,
} from '#avatar/behaviour/viewer.ts';

export { fileAt, postTo, systemClock } from '#avatar/system.ts';
