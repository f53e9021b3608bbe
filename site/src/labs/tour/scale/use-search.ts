import { useEffect, useRef, useState } from 'preact/hooks';
import type { TourFrame, TourMethod, TourOptions } from '#engine/tour-types';
import { thinkingEngine } from '../../../shell/engine/pool';
import { namesOf, tourOf, type Atlas, type Circuit } from './atlas';
import { usePlayback } from './use-playback';

/** The cities held in all of a search's frames: at most 32 MB. */
const MOST_HELD = 4_000_000;
/** More cities take so long to draw that only the latest frame is. */
const MOST_ANIMATED = 5000;

export interface Search {
  atlas: Atlas;
  method: TourMethod;
  wasHandedTour: boolean;
  frames: TourFrame[];
  /** `settled`: it ended before its time was up, having nowhere left to go. */
  status: 'running' | 'stopped' | 'timed-out' | 'settled' | 'failed';
  error?: Error;
}

export interface Searching {
  search: Search | undefined;
  /** The frame on show, which trails the search so that the eye can follow it. */
  shown: number;
  show: (frame: number) => void;
  start: (options: TourOptions & { method: TourMethod; ms: number }, from?: Circuit) => void;
  stop: () => void;
  clear: () => void;
}

export function bestOf({ frames }: Search): Circuit | undefined {
  const last = frames.at(-1);
  return last && { cities: last.bestCities, cost: last.bestCost };
}

function withFrame(frames: TourFrame[], frame: TourFrame): TourFrame[] {
  const isFull = frames.length * frame.cities.length > MOST_HELD || frames.length >= 1000;
  return [...(isFull ? frames.filter((_, place) => place % 2 === 0) : frames), frame];
}

/** One search of the atlas at a time. `onEnd` is told of each that has found a tour. */
export function useSearch(atlas: Atlas | undefined, onEnd: (search: Search) => void): Searching {
  const [latest, setLatest] = useState<Search>();
  const halt = useRef<(keeps: boolean) => void>(() => undefined);
  const ending = useRef(onEnd);
  ending.current = onEnd;
  useEffect(() => () => halt.current(false), [atlas]);

  const search = latest?.atlas === atlas ? latest : undefined;
  const last = Math.max(0, (search?.frames.length ?? 0) - 1);
  const playback = usePlayback(last, (atlas?.names.length ?? 0) <= MOST_ANIMATED);

  const start: Searching['start'] = (options, from) => {
    if (!atlas) return;
    halt.current(false);
    const controller = new AbortController();
    const began = performance.now();
    let state: Search = {
      atlas,
      method: options.method,
      wasHandedTour: !!from,
      frames: [],
      status: 'running',
    };
    const record = (news: Partial<Search>): void => {
      if (controller.signal.aborted) return;
      setLatest((state = { ...state, ...news }));
      if (state.status === 'running') return;
      controller.abort();
      if (state.frames.length > 0) ending.current(state);
    };
    const endWith = (status: Search['status'], { cities, cost }: Circuit, steps: number): void => {
      const ms = performance.now() - began;
      const frame = { steps, ms, cost, cities, bestCost: cost, bestCities: cities };
      record({ status, frames: [...state.frames, frame] });
    };
    halt.current = (keeps) => {
      const best = bestOf(state);
      if (keeps && best) endWith('stopped', best, state.frames[state.frames.length - 1].steps);
      else if (keeps) record({ status: 'stopped' });
      controller.abort();
    };
    record({});
    playback.follow(0);

    const starts = from ? [namesOf(atlas, from.cities)] : [];
    const onProgress = (frame: TourFrame): void =>
      record({ frames: withFrame(state.frames, frame) });
    thinkingEngine
      .call('tour.solve', [atlas.text, { ...options, starts }], {
        signal: controller.signal,
        onProgress,
      })
      .then(
        (found) =>
          endWith(found.ranOut ? 'timed-out' : 'settled', tourOf(atlas, found), found.steps),
        (error: unknown) => record({ status: 'failed', error: error as Error }),
      );
  };

  return {
    search,
    shown: playback.shown,
    show: playback.seek,
    start,
    stop() {
      halt.current(true);
      playback.follow(Infinity);
    },
    clear() {
      halt.current(false);
      setLatest(undefined);
    },
  };
}
