import type { Area } from 'react-easy-crop';
import { LOGO_TOO_NARROW, LOGO_TRANSPARENT } from '#contracts/brands/profile/rules.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { imageProblem } from '#web/ui/use-image-picker.ts';

function draw(image: ImageBitmap, from: Area, size: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(size, size).getContext('2d');
  if (!context) throw new Error('The browser has no canvas');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, from.x, from.y, from.width, from.height, 0, 0, size, size);
  return context;
}

/** Why a file cannot become a logo, if it cannot. The server judges the cropped result again. */
export async function logoProblem(file: File): Promise<string | undefined> {
  const problem = imageProblem(file);
  if (problem) return problem;
  const image = await createImageBitmap(file).catch(() => undefined);
  if (!image) return `${file.name} is not a valid image file (PNG/JPG only)`;
  if (image.width < LIMITS.logoWidth) return LOGO_TOO_NARROW;
  const size = LIMITS.logoStored;
  const { data } = draw(image, { x: 0, y: 0, width: image.width, height: image.height }, size).getImageData(
    0,
    0,
    size,
    size,
  );
  // Scaling can take a step or two off an opaque pixel.
  return data.some((value, index) => index % 4 === 3 && value < 250) ? LOGO_TRANSPARENT : undefined;
}

export async function cropLogo(file: File, area: Area): Promise<File> {
  const size = Math.max(LIMITS.logoWidth, Math.min(LIMITS.logoStored, Math.round(area.width)));
  const context = draw(await createImageBitmap(file), area, size);
  // A crop that ends a hair outside the picture would leave a see-through edge.
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = 'white';
  context.fillRect(0, 0, size, size);
  return new File([await context.canvas.convertToBlob({ type: 'image/png' })], 'logo.png', {
    type: 'image/png',
  });
}
