/** A small seeded generator (Park and Miller's), for making test cases. */
export function seeded(seed) {
  let state = seed;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  return { below, pick: (items) => items[below(items.length)] };
}
