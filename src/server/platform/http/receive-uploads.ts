import { finished } from 'node:stream/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contract } from '#contracts/platform/route.ts';
import type { Desk } from '../desk/desk.ts';
import { noRoom } from './capacity.ts';
import { Spool } from './spool.ts';
import { readUploads, tooLarge, type SpooledUpload } from './uploads.ts';

export interface Received {
  uploads: SpooledUpload[];
  /** Keeps the files, and the request's place, until `work` is over, even if the sender has left. */
  keepFor: <T>(work: Promise<T>) => Promise<T>;
}

/** Takes a place among the uploads under way for an admitted caller, and reads their files. */
export async function receiveUploads(
  { config }: Desk,
  request: FastifyRequest,
  reply: FastifyReply,
  wanted: NonNullable<Contract['uploads']>,
  principal: string | undefined,
): Promise<Received> {
  // Sending all of a large file only to hear this could take many minutes.
  if (
    wanted.bytes &&
    Number(request.headers['content-length']) > wanted.max * wanted.bytes + LIMITS.bodyBytes
  )
    throw tooLarge('The file', wanted.bytes, wanted.fields[0]);
  const { brandId } = request.params as { brandId?: string };
  const from = { address: request.ip, brand: String(Number(brandId)), caller: principal ?? request.ip };
  const leave = request.server.admitUpload(from);
  if (!leave) throw noRoom(reply, 'Too many uploads are under way.');

  const spool = new Spool(config.dataDir);
  const needs: Promise<unknown>[] = [];
  const keepFor: Received['keepFor'] = (work) => (needs.push(work), work);
  const answered = finished(reply.raw).catch(() => {});
  void answered.then(() => Promise.allSettled(needs)).then(() => (leave(), spool.clear()));
  return { uploads: await readUploads(request, wanted, spool), keepFor };
}
