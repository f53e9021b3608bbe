import { SlidersHorizontal, TextCursorInput } from 'lucide-preact';
import type { VNode } from 'preact';
import { useDrawer, type Drawer } from '../../shell/Drawer';
import { Fault } from '../../shell/Fault';
import { LabFrame } from '../../shell/LabFrame';
import { useWork, type Update } from '../../shell/work/use-work';
import { captionOf, Narration } from '../../ui/Explanation';
import './csp.css';
import { OptionsPanel } from './OptionsPanel';
import { hasManyQueens, problemOf, useSubject, type Subject } from './problem';
import { TextPanel, TYPED } from './TextPanel';
import { Toolbar, viewOf } from './Toolbar';
import { clashText } from './trace/narration';
import { useRepairView } from './trace/use-repair-view';
import { useTraceView } from './trace/use-trace-view';
import { useOpener } from './use-opener';
import type { View, ViewProps } from './view';
import { useCompareView } from './views/use-compare-view';
import { useFormulateView } from './views/use-formulate-view';
import { useManyQueensView } from './views/use-many-queens-view';
import { useModelView } from './views/use-model-view';
import { useOctopiView } from './views/use-octopi-view';
import { usePlayView } from './views/use-play-view';
import { useSolutionsView } from './views/use-solutions-view';
import { CSP_WORK, FROM_THE_START, type CspWork } from './work';

const TEXT_DRAWER = 'Edit as text';

function useView(
  subject: Subject | undefined,
  work: CspWork,
  update: Update<CspWork>,
): View | undefined {
  const chosen = viewOf(work);
  const shown = chosen === 'trace' && work.method === 'min-conflicts' ? 'repair' : chosen;
  const propsOf = (name: typeof shown): ViewProps => ({
    subject: name === shown ? subject : undefined,
    work,
    update,
  });
  return [
    useManyQueensView({ work, update }),
    useTraceView(propsOf('trace')),
    useRepairView(propsOf('repair')),
    useModelView(propsOf('model')),
    useSolutionsView(propsOf('solutions')),
    useCompareView(propsOf('compare')),
    useOctopiView(propsOf('octopi')),
    usePlayView(propsOf('play')),
    useFormulateView(propsOf('formulate')),
  ].find((view) => view !== undefined);
}

export function CspLab(): VNode {
  const [work, store, handle] = useWork(CSP_WORK);
  const isLarge = hasManyQueens(work);
  const { value, error } = useSubject(isLarge ? null : problemOf(work));
  const subject = isLarge ? undefined : value;
  const [drawer, openDrawer] = useDrawer(error ? TEXT_DRAWER : null);
  const opener = useOpener({ update: store }, () => openDrawer(TEXT_DRAWER));
  const update: Update<CspWork> = (change) => {
    opener.dismiss();
    store(change);
  };
  const view = useView(subject, work, update);
  const clash = subject && clashText(subject);

  const drawers: Drawer[] = [];
  if (!isLarge && ['trace', 'compare', 'octopi'].includes(viewOf(work))) {
    const content = <OptionsPanel work={work} update={update} />;
    drawers.push({ label: 'Options', icon: <SlidersHorizontal />, content });
  }
  if (work.problem in TYPED) {
    const kind = work.problem as keyof typeof TYPED;
    const onChange = (text: string): void => update({ ...FROM_THE_START, [kind]: text });
    const content = (
      <TextPanel kind={kind} text={work[kind]} onChange={onChange} error={error} opener={opener} />
    );
    drawers.push({ label: TEXT_DRAWER, icon: <TextCursorInput />, content });
  }

  return (
    <LabFrame
      title="Constraints"
      work={handle}
      ready={view !== undefined || error !== undefined}
      toolbar={<Toolbar work={work} update={update} onOwnModel={() => openDrawer(TEXT_DRAWER)} />}
      drawers={drawers}
      drawerState={[drawer, openDrawer]}
      aside={
        <>
          <Fault error={opener.error ?? (drawer === TEXT_DRAWER ? undefined : error)} />
          {view && (view.prediction ?? <Narration {...view.telling}>{view.actions}</Narration>)}
          {clash && (
            <p class="fault" role="status">
              {clash}
            </p>
          )}
          {view?.aside}
        </>
      }
      timeline={view?.timeline}
      caption={view ? captionOf(view.telling) : ''}
      exports={view?.exports ?? []}
      fileSuffix={view?.fileSuffix}
    >
      {view?.stage}
      {!view && error && (
        <p class="stage-note">The problem is drawn here as soon as its text can be read.</p>
      )}
    </LabFrame>
  );
}
