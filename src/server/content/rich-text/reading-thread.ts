// The program of a thread that reads one text and ends. The build makes it a file of its own.
import { parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '#server/platform/refusal.ts';
import { readText, type CleanText, type GivenText } from './read-text.ts';

export type Reading = CleanText | { refusal: string };

function read(given: GivenText): Reading {
  try {
    return readText(given);
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

parentPort?.postMessage(read(workerData as GivenText), []);
