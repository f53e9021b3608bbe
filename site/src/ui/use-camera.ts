import { select } from 'd3-selection';
import { zoom, ZoomTransform, type D3ZoomEvent } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { embedding } from '../shell/embed';
import { centreOf, clamp, fitScale, type Box, type Point } from './geometry';
import type { Frame } from './use-frame';

export interface Framing {
  frame: Frame;
  /** All that there is to see. */
  bounds: Box;
  /** Where to look if all cannot be shown at `smallest` scale or more. */
  focus?: Point | undefined;
  smallest?: number;
  largest?: number;
}

export interface Camera {
  /** From the picture's units to screen pixels. */
  transform: ZoomTransform;
  /** What is in sight, in the picture's units. */
  sight: Box;
  isByHand: boolean;
  showsAll: boolean;
  zoomBy: (factor: number) => void;
  /** Brings a point of the picture to the middle. */
  lookAt: (point: Point) => void;
  showAll: () => void;
  resumeFollowing: () => void;
}

const CLOSEST = 6;

function automatic({ frame, bounds, focus, smallest = 0, largest = 1 }: Framing): ZoomTransform {
  const scale = clamp(fitScale(bounds, frame), smallest, Math.max(smallest, largest));
  const middle = centreOf(bounds);
  const wanted = focus ?? middle;
  // The camera follows the focus only as far as there is something to see.
  const slackX = Math.max(0, (bounds.width - frame.width / scale) / 2);
  const slackY = Math.max(0, (bounds.height - frame.height / scale) / 2);
  const x = clamp(wanted.x, middle.x - slackX, middle.x + slackX);
  const y = clamp(wanted.y, middle.y - slackY, middle.y + slackY);
  return new ZoomTransform(frame.zoom, 0, 0)
    .translate(frame.width / 2 - x * scale, frame.height / 2 - y * scale)
    .scale(scale);
}

/** Leaves dragging to anything marked data-draggable, and one finger to the page's scrolling. */
function isGesture(event: Event, oneFingerPans: boolean): boolean {
  // In a course's page the wheel scrolls that page; a pinch arrives as the wheel with Ctrl.
  if (event instanceof WheelEvent) return !embedding || event.ctrlKey;
  if ((event.target as Element).closest('[data-draggable]')) return false;
  if (event instanceof MouseEvent) return event.button === 0;
  return oneFingerPans || (event as TouchEvent).touches.length > 1;
}

/** Fits a picture to its frame and follows its focus, until the user pans or zooms by hand. */
export function useCamera(
  element: RefObject<Element | null>,
  framing: Framing,
  interactive = true,
): Camera {
  const [byHand, setByHand] = useState<ZoomTransform | null>(null);
  const behaviour = useMemo(() => zoom<Element, unknown>().clickDistance(4), []);
  const { frame, bounds } = framing;
  const transform = byHand ?? automatic(framing);
  const wholeScale = fitScale(bounds, frame) * frame.zoom;
  const showsAll = byHand === null && transform.k <= wholeScale * 1.001;

  useEffect(() => {
    if (!element.current || !interactive) return undefined;
    behaviour.on('zoom', (event: D3ZoomEvent<Element, unknown>) => {
      if (event.sourceEvent) setByHand(event.transform);
    });
    const selection = select(element.current).call(behaviour).on('dblclick.zoom', null);
    return () => void selection.on('.zoom', null);
  }, [behaviour, element, interactive]);

  useLayoutEffect(() => {
    behaviour.scaleExtent([Math.min(wholeScale, 1) / 2, Math.max(CLOSEST, framing.largest ?? 0)]);
    behaviour.filter((event: Event) => isGesture(event, !showsAll));
    // d3 keeps the transform on the element, and starts each gesture from there.
    if (element.current) select(element.current).property('__zoom', transform);
  });

  const [width, height] = [frame.width * frame.zoom, frame.height * frame.zoom];
  const [x, y] = transform.invert([0, 0]);
  return {
    transform,
    sight: { x, y, width: width / transform.k, height: height / transform.k },
    isByHand: byHand !== null,
    showsAll,
    zoomBy(factor) {
      const [centreX, centreY] = transform.invert([width / 2, height / 2]);
      const k = clamp(transform.k * factor, ...behaviour.scaleExtent());
      setByHand(new ZoomTransform(k, width / 2 - centreX * k, height / 2 - centreY * k));
    },
    lookAt(point) {
      const { k } = transform;
      setByHand(new ZoomTransform(k, width / 2 - point.x * k, height / 2 - point.y * k));
    },
    showAll: () => setByHand(automatic({ ...framing, smallest: 0 })),
    resumeFollowing: () => setByHand(null),
  };
}
