import type { VNode } from 'preact';
import { classes } from '../../shell/words';
import { asButton } from '../use-keys';
import { SIDE_NAMES, type Lane } from './lanes';
import { CELL, placeAt } from './Piece';

interface Props {
  lane: Lane;
  /** Why the same-letter rule forbids this push, if it does. */
  barredBecause: string | undefined;
  isEnabled: boolean;
  isPreviewed: boolean;
  isSuggested: boolean;
  onPress: () => void;
  onPreview: (isOn: boolean) => void;
}

const ARROW = 'M-19-21h38v24L0 21-19 3z';

export function PushArrow({
  lane,
  barredBecause,
  isEnabled,
  isPreviewed,
  isSuggested,
  onPress,
  onPreview,
}: Props): VNode {
  const { move, side, letter, dx, dy } = lane;
  const meaning = `push ${dx === 0 ? 'column' : 'row'} ${letter} from the ${SIDE_NAMES[side]}`;
  return (
    <g
      class={classes(
        'push-arrow',
        barredBecause && 'barred',
        isPreviewed && 'previewed',
        isSuggested && 'suggested',
      )}
      transform={placeAt(lane.cellAt(-1))}
      {...asButton(() => isEnabled && onPress())}
      aria-label={`${move}: ${barredBecause ?? meaning}`}
      aria-disabled={!isEnabled}
      onPointerEnter={(event) => event.pointerType === 'mouse' && onPreview(true)}
      onPointerLeave={(event) => event.pointerType === 'mouse' && onPreview(false)}
      onFocus={(event) => event.currentTarget.matches(':focus-visible') && onPreview(true)}
      onBlur={() => onPreview(false)}
    >
      {barredBecause && <title>{barredBecause}</title>}
      <rect
        class="target"
        x={-CELL / 2}
        y={-CELL / 2}
        width={CELL}
        height={CELL}
        data-screen-only
      />
      <path
        class="arrow"
        d={ARROW}
        transform={`rotate(${(Math.atan2(-dx, dy) * 180) / Math.PI})`}
      />
      <text x={-dx * 5} y={7 - dy * 5}>
        {letter}
      </text>
      {barredBecause && <path class="strike" d={`M${-dx * 5 - 11} ${-dy * 5 + 11}l22-22`} />}
    </g>
  );
}
