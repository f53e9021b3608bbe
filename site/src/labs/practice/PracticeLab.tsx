import type { VNode } from 'preact';
import { LabFrame } from '../../shell/LabFrame';
import { useWork } from '../../shell/work/use-work';
import { ViewSwitch } from '../../ui/ViewSwitch';
import { guidedView } from './guided/guided-view';
import { useMarkerView } from './marker/use-marker-view';
import './practice.css';
import { useProgress } from './progress';
import { useOwnView } from './sheets/use-own-view';
import { useWorksheetView } from './sheets/use-worksheet-view';
import { useExerciseView, useQuestionView } from './use-exercise-view';
import { PRACTICE_WORK } from './work';

const VIEWS = {
  exercise: 'Exercise',
  guided: 'Guided sets',
  worksheet: 'Worksheet',
  own: 'Your question',
  marker: 'Mark',
};

export function PracticeLab(): VNode {
  const [work, update, handle] = useWork(PRACTICE_WORK);
  const progress = useProgress();
  const props = { work, update };
  const views = [
    useExerciseView(props, progress),
    useQuestionView(props),
    useWorksheetView(props),
    useOwnView(props),
    useMarkerView(props),
  ];
  const view = views.find(Boolean) ?? guidedView(progress);
  // The student who follows a question's link is not shown the way to its answer key.
  const hasOtherViews = work.view !== 'question' || handle.origin !== 'link';

  return (
    <LabFrame
      title="Practice"
      work={handle}
      ready={view.isReady}
      toolbar={
        <>
          {view.toolbar}
          {hasOtherViews && (
            <ViewSwitch
              value={work.view}
              choices={VIEWS}
              onChange={(chosen) => update({ view: chosen })}
            />
          )}
        </>
      }
      drawers={view.drawers ?? []}
      aside={view.aside}
      timeline={view.bar}
      caption={view.caption ?? ''}
      fileSuffix={work.view}
      exports={view.exports ?? []}
    >
      {view.stage}
    </LabFrame>
  );
}
