import { plainForm } from '#contracts/platform/words.ts';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const NAME_PART = /^[a-z0-9_-]{1,31}$/;

export function isUuid(text: string): boolean {
  return UUID.test(text);
}

/** A name or a UUID as typed on any keyboard, or as copied from a viewer: `Display Name (user.name)`. */
export function asTypedPlainly(text: string): string {
  const plain = plainForm(text).replaceAll('。', '.').trim().toLowerCase();
  return /\(([^()]+)\)$/.exec(plain)?.[1]?.trim() ?? plain;
}

/**
 * The one spelling of an avatar's name: `first.last`, or `first` when the last name is Resident.
 * Undefined when the text cannot be a name.
 */
export function toUsername(name: string): string | undefined {
  const parts = asTypedPlainly(name).split(/\s*\.\s*|\s+/);
  if (parts.length > 2 || !parts.every((part) => NAME_PART.test(part))) return undefined;
  return parts[1] === 'resident' ? parts[0] : parts.join('.');
}

/** Drops the last name Resident, as viewers do. */
export function toDisplayName(name: string): string {
  return name
    .trim()
    .replace(/\sResident$/i, '')
    .trimEnd();
}

/** The UUID that a text is, unless it is the null key that scripts send for nobody. */
export function avatarUuidIn(text: string): string | undefined {
  return isUuid(text) && /[^0-]/.test(text) ? text.toLowerCase() : undefined;
}

/** A customer who is known by name alone has a key that starts like this, as no avatar's does. */
export const STAND_IN_KEY = '00000000-0000-0000-';
export const isStandInKey = (uuid: string): boolean => uuid.startsWith(STAND_IN_KEY);

/** Second Life's key for no avatar, object or asset. */
export const NULL_KEY = '00000000-0000-0000-0000-000000000000';

/** The name of someone who is known by UUID alone. */
export const UNKNOWN_AVATAR = 'Unknown avatar';
