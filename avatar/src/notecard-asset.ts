import type { Notecard } from './behaviour/viewer.ts';

// The library's reader counts characters where the format counts bytes, and refuses items that it does not know.

export function fromAsset(asset: Buffer): Notecard {
  const head = /^Text length (\d+)\n/m.exec(asset.toString('latin1'));
  if (!head) {
    // A notecard that was never saved has no more than this.
    if (asset.length <= 1) return { text: '', embedded: [] };
    throw new Error('It is not in the format of a notecard.');
  }
  const start = head.index + head[0].length;
  const embedded: string[] = [];
  for (const [, index, name = ''] of asset
    .toString('utf8', 0, head.index)
    .matchAll(/^ext char index (\d{1,4})$.*?^\s*name\t([^|\n]*)/gms))
    embedded[Number(index)] = name;
  return { text: asset.toString('utf8', start, start + Number(head[1])), embedded };
}

export function toAsset(text: string): Buffer {
  return Buffer.from(
    `Linden text version 2\n{\nLLEmbeddedItems version 1\n{\ncount 0\n}\nText length ${Buffer.byteLength(text)}\n${text}}\n`,
  );
}
