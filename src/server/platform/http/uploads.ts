import type { FastifyRequest } from 'fastify';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contract } from '#contracts/platform/route.ts';
import { plural, shorten, shortenToBytes } from '#contracts/platform/text.ts';
import { invalid, Refusal } from '../refusal.ts';
import { cleanText } from './validation.ts';

export interface Upload {
  name: string;
  bytes: Buffer;
}

const MAX_NAME = 255;
const MAX_NAME_BYTES = 1020;
const PART_LIMITS = { fileSize: LIMITS.imageBytes, fieldSize: 256 * 1024, fields: 20, parts: 40 };

/** Browsers percent-encode quotes and line ends in a file's name, and nothing else. */
function readableName(name: string): string {
  const unquoted = name.replaceAll('%22', '"').replace(/%0[AD]/g, ' ');
  // Marks pile up on one character without end, and the name goes back out in a header.
  const bounded = shortenToBytes(unquoted.slice(0, MAX_NAME_BYTES + 1), MAX_NAME_BYTES);
  return shorten(cleanText(bounded).replace(/\s+/g, ' ').trim(), MAX_NAME) || 'image';
}

/** Reads a multipart request: its fields become the body, and its files are returned. */
export async function readUploads(
  request: FastifyRequest,
  { fields, max }: NonNullable<Contract['uploads']>,
): Promise<Upload[]> {
  if (!request.isMultipart()) return [];
  const body = new Map<string, unknown>();
  const uploads: Upload[] = [];
  let refusal: Refusal | undefined;
  try {
    // The request is read to its end even once refused, as a browser hears no answer while it is still sending.
    for await (const part of request.parts({ limits: PART_LIMITS, throwFileSizeLimit: false } as object)) {
      if (part.type === 'field') {
        if (part.valueTruncated) refusal ??= invalid(`${part.fieldname} is too long`, part.fieldname);
        body.set(part.fieldname, part.value);
        continue;
      }
      const upload = {
        name: readableName(part.filename ?? ''),
        bytes: Buffer.concat(await part.file.toArray()),
      };
      if (!part.filename && upload.bytes.length === 0) continue;
      if (!fields.includes(part.fieldname)) {
        refusal ??= invalid(`Send files in the field "${fields[0]}".`, part.fieldname);
      } else if (part.file.truncated) {
        refusal ??= new Refusal(413, 'too_large', `${upload.name} is too large (max 10MB)`, {
          field: fields[0],
        });
      } else if (uploads.length === max) {
        refusal ??= invalid(`Maximum ${plural(max, 'file')} allowed`, fields[0]);
      } else {
        uploads.push(upload);
      }
    }
  } catch {
    throw (
      refusal ?? invalid('The upload was cut short or is not valid multipart data. Please send it again.')
    );
  }
  if (refusal) throw refusal;
  request.body = Object.fromEntries(body);
  return uploads;
}
