/** In gigabytes. Only Chromium says; elsewhere a touch screen is taken to mean a phone. */
const { deviceMemory } = navigator as Navigator & { deviceMemory?: number };

export const isSmallDevice =
  deviceMemory === undefined ? matchMedia('(pointer: coarse)').matches : deviceMemory <= 4;

/** The size of the Connect Four solver's table, in each worker that comes to need one. */
export const solverMegabytes = isSmallDevice ? 24 : 64;
