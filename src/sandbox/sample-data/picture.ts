import sharp from 'sharp';
import { sha256 } from '#server/platform/crypto.ts';
import type { Upload } from '#server/platform/http/uploads.ts';

/** A stand-in for a customer's snapshot: a dress on a stand, with the trouble circled. */
export async function samplePicture(hue: number): Promise<Upload> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="960" height="600">
    <rect width="960" height="600" fill="hsl(${hue},22%,84%)"/>
    <rect y="470" width="960" height="130" fill="hsl(30,24%,62%)"/>
    <path d="M700 470V190a70 70 0 0 1 140 0v280zM120 470V190a70 70 0 0 1 140 0v280z" fill="hsl(${hue},30%,93%)"/>
    <path d="M474 70h12v450h54v12H420v-12h54z" fill="#4a3b31"/>
    <path d="M432 100h22q26 34 52 0h22l10 70-22 70 104 220q-140 44-280 0l104-220-22-70z" fill="hsl(${hue},42%,42%)"/>
    <rect x="441" y="228" width="78" height="18" rx="5" fill="hsl(${hue},42%,26%)"/>
    <circle cx="548" cy="360" r="52" fill="none" stroke="#e5322d" stroke-width="7"/>
  </svg>`;
  const bytes = await sharp(Buffer.from(svg)).png().toBuffer();
  return { name: 'sample-snapshot.png', digest: sha256(bytes), read: async () => bytes };
}
