import { useEffect, useRef, useState } from 'preact/hooks';

const FRAME_MS = 40;
/** In frames. Further behind the search than this, the picture skips some. */
const LONGEST_LAG = 40;
/** After a slow picture the page rests so many times as long, to stay free for a click on Stop. */
const REST = 3;

export interface Playback {
  shown: number;
  /** Shows a frame, and goes on from there as more arrive. */
  follow: (frame: number) => void;
  /** Shows a frame, and stays there unless it is the latest. */
  seek: (frame: number) => void;
}

/** Which of a growing list of frames is on show. Unless `isAnimated`, it leaps to the latest. */
export function usePlayback(last: number, isAnimated: boolean): Playback {
  const [{ shown, follows }, setPlace] = useState({ shown: 0, follows: false });
  const latest = useRef(last);
  latest.current = last;
  const drawingMs = useRef(0);
  const isBehind = follows && shown < last;

  useEffect(() => {
    if (!isBehind) return undefined;
    const leaps = !isAnimated || matchMedia('(prefers-reduced-motion: reduce)').matches;
    function advance(): void {
      const lag = latest.current - shown;
      const began = performance.now();
      setPlace({ shown: shown + (leaps ? lag : Math.ceil(lag / LONGEST_LAG)), follows: true });
      requestAnimationFrame(() =>
        setTimeout(() => (drawingMs.current = performance.now() - began)),
      );
    }
    const timer = setTimeout(advance, leaps ? FRAME_MS + REST * drawingMs.current : FRAME_MS);
    return () => clearTimeout(timer);
  }, [isBehind, shown, isAnimated]);

  return {
    shown: Math.min(shown, last),
    follow: (frame) => setPlace({ shown: frame, follows: true }),
    seek: (frame) => setPlace({ shown: frame, follows: frame >= last }),
  };
}
