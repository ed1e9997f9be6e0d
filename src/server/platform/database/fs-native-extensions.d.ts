// Pinned, because its 1.6 crashes Node 20.
declare module 'fs-native-extensions' {
  /** False if another holds the lock. It ends when the descriptor is closed. */
  export function tryLock(fd: number): boolean;
}
