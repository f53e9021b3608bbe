import greekUrl from '@fontsource-variable/inter/files/inter-greek-wght-normal.woff2?inline';
import sansUrl from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import serifUrl from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2?inline';

const GREEK = 'U+0370-03FF';

function fontFace(family: string, url: string, range = 'U+0-36F, U+400-FFFF'): string {
  return `@font-face{font-family:"${family}";font-weight:200 900;src:url(${url});unicode-range:${range}}`;
}

/** The faces that figures are set in, as CSS that an exported figure can carry along. */
export const FIGURE_FONTS = fontFace('Inter', sansUrl) + fontFace('Inter', greekUrl, GREEK);

/** Labels are measured in order to place them, so the page waits for this before it draws. */
export async function loadFonts(): Promise<void> {
  const style = document.createElement('style');
  style.textContent = FIGURE_FONTS + fontFace('Source Serif', serifUrl);
  document.head.append(style);
  await Promise.allSettled(Array.from(document.fonts, (face) => face.load()));
}
