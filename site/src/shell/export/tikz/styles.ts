import { create } from '../figure';

/** The variables of theme.css whose names the colours of a picture keep. */
const NAMED_COLOURS = ['ink', 'ink-soft', 'line', 'rule', 'accent', 'board', 'player-x', 'player-o']
  .concat(
    ['frontier', 'current', 'expanded', 'solution', 'fault'].flatMap((role) => [
      role,
      `${role}-wash`,
    ]),
  )
  .concat('pruned');

const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

export interface Colour {
  hex: string;
  alpha: number;
}

const resolved = new Map<string, Colour>();

/** CSS has many ways to write a colour, and a canvas knows them all. */
export function colourOf(css: string): Colour {
  const known = resolved.get(css);
  if (known) return known;
  if (!context || css === 'none') return { hex: '000000', alpha: 0 };
  context.clearRect(0, 0, 1, 1);
  context.fillStyle = css;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  const hex = [red, green, blue].map((part) => part.toString(16).padStart(2, '0')).join('');
  const colour = { hex: hex.toUpperCase(), alpha: alpha / 255 };
  resolved.set(css, colour);
  return colour;
}

/** A variable's colour on paper. */
export function paperColour(variable: string): string {
  const probe = create('svg', { class: 'paper' });
  probe.style.fill = `var(--${variable})`;
  document.body.append(probe);
  const { hex } = colourOf(getComputedStyle(probe).fill);
  probe.remove();
  return hex;
}

/** Gives each colour and each look a name, so that one edit restyles all that share it. */
export class Styles {
  private readonly themeNames = new Map(
    NAMED_COLOURS.toReversed().map((variable) => [paperColour(variable), variable]),
  );
  private readonly colours = new Map<string, string>();
  private readonly styles = new Map<string, string>();

  colour({ hex }: Colour): string {
    if (hex === 'FFFFFF') return 'white';
    const name = `sl-${this.themeNames.get(hex) ?? hex}`;
    this.colours.set(name, hex);
    return name;
  }

  /** The style for these options: `wanted`, or that with a number if it means something else. */
  name(wanted: string, options: (string | false)[]): string {
    const definition = options.filter(Boolean).join(', ');
    for (let count = 1; ; count++) {
      const name = `sl ${wanted}${count > 1 ? ` ${count}` : ''}`;
      if (!this.styles.has(name)) this.styles.set(name, definition);
      if (this.styles.get(name) === definition) return name;
    }
  }

  get colourDefinitions(): string[] {
    return Array.from(this.colours, ([name, hex]) => `\\definecolor{${name}}{HTML}{${hex}}`);
  }

  get styleDefinitions(): string[] {
    return Array.from(this.styles, ([name, options]) => `${name}/.style={${options}},`);
  }
}
