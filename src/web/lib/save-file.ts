import { ApiError } from './api-error.ts';
import { staffToken } from './session.ts';
import { parseStored } from './store.ts';

/** A link cannot carry the session, so the page fetches the file and hands it to the browser. */
export async function saveFile(path: string, name: string): Promise<void> {
  const response = await fetch(`/api${path}`, { headers: { authorization: `Bearer ${staffToken.get()}` } });
  if (!response.ok) throw new ApiError(response.status, parseStored(await response.text()));
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
