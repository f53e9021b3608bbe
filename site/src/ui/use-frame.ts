import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Size } from './geometry';

/** Figures are drawn for a root font of this size, and grow with it on a large screen. */
const PLAIN_FONT_PIXELS = 16;

export interface Frame extends Size {
  /** Screen pixels to each unit of `width` and `height`. */
  zoom: number;
}

/** The room inside an element, in the units of a figure; null until it is known. */
export function useFrame(element: RefObject<HTMLElement | null>): Frame | null {
  const [frame, setFrame] = useState<Frame | null>(null);

  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return undefined;
    const measure = (): void => {
      const zoom =
        parseFloat(getComputedStyle(document.documentElement).fontSize) / PLAIN_FONT_PIXELS;
      const [width, height] = [target.clientWidth / zoom, target.clientHeight / zoom];
      if (width === 0 || height === 0) return;
      setFrame((old) =>
        old?.width === width && old.height === height ? old : { width, height, zoom },
      );
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    return () => observer.disconnect();
  }, [element]);

  return frame;
}
