import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { useTask } from '../../shell/engine/use-task';
import type { Page, PreviewProps } from '../../shell/page';
import { Pane } from '../../ui/Pane';
import { useDrawn } from '../../ui/use-drawn';
import type { Frame } from '../../ui/use-frame';
import { boardOf, USUAL_RULES } from './examples';
import { GridLab } from './GridLab';
import { usePicture } from './picture/use-picture';
import type { Run } from './run';
import { search } from './use-run';
import { GRID_WORK } from './work';

function Solved({ run, frame }: { run: Run; frame: Frame }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const moment = useMemo(() => ({ run, step: run.last }), [run]);
  usePicture(canvas, { board: run.board, moment, frame }, false);
  return <canvas ref={canvas} role="img" aria-label="A route through rooms" />;
}

function Preview({ onDrawn }: PreviewProps): VNode | null {
  const task = useTask('jumps' as const, async (name, { signal }) =>
    search(await boardOf(name), USUAL_RULES, signal),
  );
  const run = useDrawn(task, onDrawn);
  return run ? <Pane>{(frame) => <Solved run={run} frame={frame} />}</Pane> : null;
}

export const gridPage: Page = {
  name: 'grid',
  title: 'Grids',
  summary: 'Paint a map or open a game’s, and watch A* and jump point search cross it.',
  work: GRID_WORK,
  View: GridLab,
  Preview,
};
