import type { VNode } from 'preact';
import { useDrawer } from '../../shell/Drawer';
import { LabFrame } from '../../shell/LabFrame';
import { useWork } from '../../shell/work/use-work';
import { Segmented } from '../../ui/fields';
import { ViewSwitch } from '../../ui/ViewSwitch';
import { useByHand } from './hand/use-by-hand';
import { useAtScale } from './scale/use-at-scale';
import './tour.css';
import { TOUR_WORK, type TourWork } from './work';

const BY_HAND = {
  search: 'Trace',
  path: 'Path',
  landscape: 'Landscape',
  crossover: 'Crossover',
  edit: 'Edit',
};
const AT_SCALE = { scale: 'Untangle', race: 'Race' };

export function TourLab(): VNode {
  const [work, update, handle] = useWork(TOUR_WORK);
  const drawerState = useDrawer(null);
  const isAtScale = work.view in AT_SCALE;
  const byHand = useByHand({ work, update }, !isAtScale, drawerState);
  const atScale = useAtScale({ work, update }, isAtScale, drawerState);
  const view = isAtScale ? atScale : byHand;

  const toolbar = (
    <>
      <Segmented
        label="Size"
        value={isAtScale ? 'scale' : 'search'}
        choices={{ search: 'By hand', scale: 'At scale' }}
        onChange={(next) => update({ view: next })}
      />
      {view.tools}
      <ViewSwitch<TourWork['view']>
        value={work.view}
        choices={isAtScale ? AT_SCALE : BY_HAND}
        onChange={(next) => update({ view: next, step: 0 })}
      />
    </>
  );
  return (
    <LabFrame
      title="Tours"
      work={handle}
      ready={view.isReady}
      toolbar={toolbar}
      drawers={view.drawers ?? []}
      drawerState={drawerState}
      aside={view.aside}
      timeline={view.timeline}
      caption={view.caption}
      fileSuffix={view.fileSuffix ?? work.view}
      exports={view.exports ?? []}
    >
      {view.stage}
    </LabFrame>
  );
}
