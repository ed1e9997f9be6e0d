import {
  clampChroma,
  formatHex,
  modeLrgb,
  modeOklch,
  modeRgb,
  useMode as withMode,
  wcagContrast,
} from 'culori/fn';

withMode(modeRgb);
withMode(modeLrgb);
const toOklch = withMode(modeOklch);

export interface Shades {
  /** For text, outlines and the primary button. */
  accent: string;
  on_accent: string;
  /** A tint to stand behind text. */
  soft: string;
}

/** `hardest` is the background with the least contrast of all that `theme.css` puts under accented text. */
const THEMES = {
  dark: { hardest: '#2a3036', soft: 0.285, on_accent: '#0b0e11', step: 0.005 },
  light: { hardest: '#e4e6e9', soft: 0.955, on_accent: '#ffffff', step: -0.005 },
};

const CONTRAST = 4.6;
const TINT = 0.035;

function shadesFor(colour: string, theme: keyof typeof THEMES): Shades {
  const { hardest, soft, on_accent, step } = THEMES[theme];
  const { l: given = 0, c = 0, h } = toOklch(colour) ?? {};
  const shade = (l: number, chroma: number): string =>
    formatHex(clampChroma({ mode: 'oklch', l, c: chroma, h }, 'oklch'));
  let lightness = given;
  while (wcagContrast(shade(lightness, c), hardest) < CONTRAST) lightness += step;
  return { accent: shade(lightness, c), on_accent, soft: shade(soft, Math.min(c, TINT)) };
}

/** A brand's colour in each theme. Its hue stays, and it is made as much lighter or darker as reading needs. */
export function paletteOf(colour: string): Record<keyof typeof THEMES, Shades> {
  return { dark: shadesFor(colour, 'dark'), light: shadesFor(colour, 'light') };
}
