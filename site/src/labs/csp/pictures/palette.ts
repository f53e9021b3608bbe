/** Red, green, blue and yellow as in the palette of Okabe and Ito, lightened to carry dark text. */
const FIRST_COLOURS = ['#f29b72', '#6fcdb0', '#8fcbf0', '#f3e96b'];
const GOLDEN_ANGLE = 137.5;

/** The paint for a colour of a colouring problem. A picture always names the colour as well. */
export function paintOf(position: number): string {
  return (
    FIRST_COLOURS[position] ?? `hsl(${Math.round(position * GOLDEN_ANGLE + 110) % 360} 60% 78%)`
  );
}
