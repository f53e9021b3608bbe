/** A canvas cannot use the theme's variables, so their present values are read out for it. */
const VARIABLES = {
  surface: '--surface',
  line: '--line',
  ink: '--ink',
  softInk: '--ink-soft',
  accent: '--accent',
  onAccent: '--on-accent',
  wall: '--wall',
  mud: '--mud',
  frontier: '--frontier',
  current: '--current',
  currentWash: '--current-wash',
  expanded: '--expanded',
  solution: '--solution',
  solutionWash: '--solution-wash',
};

export type Colour = readonly [red: number, green: number, blue: number];
export type Palette = Record<keyof typeof VARIABLES, Colour> & { font: string };

export function readPalette(medium: 'screen' | 'paper'): Palette {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.classList.toggle('paper', medium === 'paper');
  const colours = Object.entries(VARIABLES).map(([name, variable]) => {
    probe.style.color = `var(${variable})`;
    const channels = getComputedStyle(probe).color.match(/[\d.]+/g) ?? [];
    return [name, channels.slice(0, 3).map(Number)];
  });
  const font = getComputedStyle(probe).fontFamily;
  probe.remove();
  return { ...Object.fromEntries(colours), font } as Palette;
}

export function mix(base: Colour, tint: Colour, share: number): Colour {
  const channel = (index: number): number =>
    Math.round(base[index] + (tint[index] - base[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

export function css(colour: Colour): string {
  return `rgb(${colour.join(' ')})`;
}
