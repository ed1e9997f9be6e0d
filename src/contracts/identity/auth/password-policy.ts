import { LIMITS } from '#contracts/platform/limits.ts';
import { characters } from '#contracts/platform/text.ts';

const COMMON_PATTERNS = ['123', 'abc', 'qwerty', 'password', 'admin', 'user', 'test'];
const { min, max } = LIMITS.password;

export const PASSWORD_POLICY_MESSAGE = 'Please meet all password requirements.';

export const PASSWORD_RULES: { label: string; holds: (password: string) => boolean }[] = [
  {
    label: `${min} to ${max} characters`,
    holds: (password) => {
      const { length } = characters(password.slice(0, max * 32));
      return length >= min && length <= max;
    },
  },
  {
    label: 'At least one letter and one number',
    holds: (password) => /\p{L}/u.test(password) && /\p{Nd}/u.test(password),
  },
  { label: 'At least one capital letter', holds: (password) => /\p{Lu}/u.test(password) },
  {
    label: `None of these: ${COMMON_PATTERNS.join(', ')}`,
    holds: (password) => !COMMON_PATTERNS.some((pattern) => password.toLowerCase().includes(pattern)),
  },
];

export function brokenPasswordRules(password: string): string[] {
  return PASSWORD_RULES.filter((rule) => !rule.holds(password)).map((rule) => rule.label);
}
