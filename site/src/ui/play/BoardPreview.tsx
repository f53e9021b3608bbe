import type { FunctionComponent, VNode } from 'preact';
import type { Position } from '#engine/game';
import { quickEngine } from '../../shell/engine/pool';
import { useCall } from '../../shell/engine/use-task';
import type { PreviewProps } from '../../shell/page';
import type { BoardProps } from '../boards/ConnectFourBoard';
import { Pane } from '../Pane';
import { useDrawn } from '../use-drawn';

interface Props extends PreviewProps {
  position: Position;
  Board: FunctionComponent<BoardProps>;
}

export function BoardPreview({ position, Board, onDrawn }: Props): VNode | null {
  const state = useDrawn(useCall(quickEngine, 'game.state', [position]), onDrawn);
  return state ? <Pane>{() => <Board state={state} />}</Pane> : null;
}
