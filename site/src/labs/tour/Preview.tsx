import type { VNode } from 'preact';
import { quickEngine } from '../../shell/engine/pool';
import { useTask } from '../../shell/engine/use-task';
import type { PreviewProps } from '../../shell/page';
import { Pane } from '../../ui/Pane';
import { useDrawn } from '../../ui/use-drawn';
import { TourCanvas } from './scale/TourCanvas';
import { loadAtlas, tourOf } from './scale/atlas';

export function Preview({ onDrawn }: PreviewProps): VNode | null {
  const task = useTask({ cities: 160 }, async (recipe) => {
    const atlas = await loadAtlas(await quickEngine.call('tour.generate', [recipe]));
    const best = await quickEngine.call('tour.best', [atlas.text, { steps: 100_000 }]);
    return { atlas, tour: tourOf(atlas, best).cities };
  });
  const solved = useDrawn(task, onDrawn);
  if (!solved) return null;
  return <Pane>{(frame) => <TourCanvas {...solved} frame={frame} isBest still />}</Pane>;
}
