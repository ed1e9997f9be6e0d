import { finished } from 'node:stream/promises';
import type { MultipartFile } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contract } from '#contracts/platform/route.ts';
import { shorten, shortenToBytes } from '#contracts/platform/text.ts';
import { phrase } from '../languages/say.ts';
import { invalid, Refusal } from '../refusal.ts';
import { StorageError } from '../storage/file-store.ts';
import type { Spool, Spooled } from './spool.ts';
import { cleanText } from './validation.ts';

export interface Upload extends Pick<Spooled, 'digest' | 'read'> {
  name: string;
}

/** One that came with a request, and so can be read a piece at a time. */
export type SpooledUpload = Upload & Spooled;

const MAX_NAME = 255;
const MAX_NAME_BYTES = 1020;
const PART_LIMITS = { fieldSize: 256 * 1024, fields: 20, parts: 40 };

/** Browsers percent-encode quotes and line ends in a file's name, and nothing else. */
function readableName(name: string): string {
  const unquoted = name.replaceAll('%22', '"').replace(/%0[AD]/g, ' ');
  // Marks pile up on one character without end, and the name goes back out in a header.
  const bounded = shortenToBytes(unquoted.slice(0, MAX_NAME_BYTES + 1), MAX_NAME_BYTES);
  return shorten(cleanText(bounded).replace(/\s+/g, ' ').trim(), MAX_NAME) || 'image';
}

export const tooLarge = (name: string, bytes: number, field?: string): Refusal =>
  new Refusal(413, 'too_large', phrase('ui.fileTooLarge', { name, megabytes: bytes / 1024 / 1024 }), {
    field,
  });

const cutShort = (): Refusal => invalid(phrase('refusal.cutShort'));

/** Reads a multipart request: its fields become the body, and its files are returned. */
export async function readUploads(
  request: FastifyRequest,
  { fields, max, bytes: fileSize = LIMITS.imageBytes }: NonNullable<Contract['uploads']>,
  spool: Spool,
): Promise<SpooledUpload[]> {
  // The parser would wait for ever on a sender who left while the guard was looking.
  if (request.raw.destroyed) throw cutShort();
  const body = new Map<string, unknown>();
  const uploads: SpooledUpload[] = [];
  let refusal: Refusal | StorageError | undefined;

  async function take({ file, filename, fieldname }: MultipartFile): Promise<void> {
    const name = readableName(filename ?? '');
    const content = await spool.add(file);
    if (!filename && content.bytes === 0) return;
    if (!fields.includes(fieldname)) {
      refusal = invalid(`Send files in the field "${fields[0]}".`, fieldname);
    } else if (file.truncated) {
      refusal = tooLarge(name, fileSize, fields[0]);
    } else if (uploads.length === max) {
      refusal = invalid(phrase('ui.tooManyFiles', { max }), fields[0]);
    } else {
      uploads.push({ name, ...content });
    }
  }

  try {
    // The request is read to its end even once refused, as a browser hears no answer while it is still sending.
    for await (const part of request.parts({
      limits: { ...PART_LIMITS, fileSize },
      throwFileSizeLimit: false,
    } as object)) {
      if (part.type === 'field') {
        if (part.valueTruncated) refusal ??= invalid(`${part.fieldname} is too long`, part.fieldname);
        body.set(part.fieldname, part.value);
      } else if (refusal) {
        await finished(part.file.resume());
      } else {
        await take(part).catch((error: unknown) => {
          if (!(error instanceof StorageError)) throw error;
          refusal = error;
        });
      }
    }
  } catch {
    throw refusal ?? cutShort();
  }
  if (refusal) throw refusal;
  request.body = Object.fromEntries(body);
  return uploads;
}
