import { z } from 'zod';
import { done, id } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';

export function richText(required: string): z.ZodString {
  return z
    .string(required)
    .min(1, required)
    .max(LIMITS.richText, `The text is too long (max ${LIMITS.richText} characters, markup included)`);
}

export const imageUpload = { fields: ['image', 'file'], max: 1 } as const;
export const uploadedImage = done.extend({ image_url: z.string() });

/** Every record of a list, once each, in the order wanted. */
export const order = z.array(id).max(10_000);
