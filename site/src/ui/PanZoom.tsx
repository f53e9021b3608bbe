import { LocateFixed, Maximize, Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useCamera, type Camera, type Framing } from './use-camera';
import { classes } from './words';

const ZOOM_STEP = 1.4;

export function CameraButtons({ camera, name }: { camera: Camera; name: string }): VNode {
  const button = (label: string, icon: VNode, action: () => void): VNode => (
    <button
      type="button"
      class="icon-button"
      aria-label={`${label}: ${name}`}
      title={label}
      onClick={action}
    >
      {icon}
    </button>
  );
  return (
    <div class={classes('camera-buttons', !camera.showsAll && 'needed')}>
      {button('Zoom out', <Minus />, () => camera.zoomBy(1 / ZOOM_STEP))}
      {button('Zoom in', <Plus />, () => camera.zoomBy(ZOOM_STEP))}
      {camera.isByHand
        ? button('Reset the view', <LocateFixed />, camera.resumeFollowing)
        : button('Show everything', <Maximize />, camera.showAll)}
    </div>
  );
}

interface Props extends Framing {
  name: string;
  class: string;
  /** A still picture has no controls. */
  still?: boolean | undefined;
  /** Whether the picture has buttons of its own inside it. */
  hasControls?: boolean | undefined;
  children: (camera: Camera) => ComponentChildren;
}

/** An SVG figure under a camera. */
export function PanZoom(props: Props): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const camera = useCamera(svg, props, !props.still);
  return (
    <>
      <svg
        ref={svg}
        class={`figure ${props.class}`}
        role={props.hasControls ? 'group' : 'img'}
        aria-label={props.name}
        data-figure
      >
        <g data-camera transform={camera.transform.toString()}>
          {props.children(camera)}
        </g>
      </svg>
      {!props.still && <CameraButtons camera={camera} name={props.name} />}
    </>
  );
}
