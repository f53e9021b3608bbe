import { FolderOpen, SlidersHorizontal, TextCursorInput } from 'lucide-preact';
import type { VNode } from 'preact';
import { useDrawer } from '../../shell/Drawer';
import { Fault } from '../../shell/Fault';
import { LabFrame } from '../../shell/LabFrame';
import { useWork, type Update } from '../../shell/work/use-work';
import { predicting, PredictSwitch } from '../../ui/predict/Predict';
import { useAuditView } from './AuditView';
import { useCheckView } from './CheckView';
import { useCompareView } from './CompareView';
import { editView } from './EditView';
import { usePredictView } from './PredictView';
import './route.css';
import { AlgorithmSelect, RouteToolbar } from './RouteToolbar';
import { SettingsDrawer } from './SettingsDrawer';
import { TextPanel } from './TextPanel';
import { useTraceView } from './TraceView';
import { useGraphSource, type GraphSource } from './use-graph-source';
import { useRun } from './use-run';
import { ROUTE_WORK, type RouteWork } from './work';

const TEXT_DRAWER = 'Edit as text';

export function RouteLab(): VNode {
  const [work, update, handle] = useWork(ROUTE_WORK);
  const { value: run, error } = useRun(work);
  const source = useGraphSource(work, update);
  const { importing } = source;
  // A graph that is being drawn has no start or goal at first, and that is no fault.
  const showsFaults = work.view !== 'edit' && !source.view;
  const isStuck = showsFaults && error !== undefined && run === undefined;
  const [drawer, openDrawer] = useDrawer(isStuck ? TEXT_DRAWER : null);

  const audit = useAuditView(work.view === 'audit' ? run : undefined);
  const comparison = useCompareView(work.view === 'compare' ? run : undefined, work, update);
  const check = useCheckView(work.view === 'check' ? run : undefined, work, update);
  const traced = ['both', 'map', 'tree'].includes(work.view) ? run : undefined;
  const trace = useTraceView(work.predicts ? undefined : traced, work, update);
  const prediction = usePredictView(work.predicts ? traced : undefined, work, update);
  const editor =
    work.view === 'edit' ? editView(source.history, error ? undefined : run) : undefined;
  const view = source.view ?? editor ?? audit ?? comparison ?? check ?? prediction ?? trace;

  const conventions = {
    label: 'Conventions',
    icon: <SlidersHorizontal />,
    content: <SettingsDrawer {...source.settings} hasLimit={!source.isLarge} />,
  };
  const text = {
    label: TEXT_DRAWER,
    icon: <TextCursorInput />,
    content: (
      <TextPanel
        text={work.text}
        onChange={(typed) => update({ text: typed })}
        onImport={importing.openText}
        run={run}
        error={error}
      />
    ),
  };

  return (
    <LabFrame
      title="Routes"
      work={handle}
      ready={view !== undefined || isStuck}
      toolbar={<Toolbar work={work} update={update} source={source} />}
      drawerState={[drawer, openDrawer]}
      drawers={importing.source ? [] : source.view ? [conventions] : [conventions, text]}
      aside={
        <>
          {source.notice}
          {showsFaults && drawer !== TEXT_DRAWER && <Fault error={error} />}
          {view?.aside}
        </>
      }
      timeline={
        <>
          {view?.timeline}
          {traced && !source.view && (
            <PredictSwitch
              isOn={work.predicts}
              onChange={(predicts) => update(predicting(predicts, work.step))}
            />
          )}
        </>
      }
      caption={view?.caption ?? ''}
      fileSuffix={view?.fileSuffix}
    >
      {view?.stage}
      {isStuck && (
        <p class="stage-note">The graph is drawn here as soon as its text can be read.</p>
      )}
    </LabFrame>
  );
}

interface ToolbarProps {
  work: RouteWork;
  update: Update<RouteWork>;
  source: GraphSource;
}

function Toolbar({ work, update, source: { importing, isLarge, settings } }: ToolbarProps): VNode {
  const isImporting = importing.source !== null;
  const leaveImport: Update<RouteWork> = (change) => {
    if ('view' in change || 'text' in change) importing.close();
    update(change);
  };
  return (
    <>
      {isLarge ? (
        <AlgorithmSelect {...settings} />
      ) : (
        <RouteToolbar work={work} update={leaveImport} />
      )}
      <button
        type="button"
        class="button"
        aria-pressed={isImporting}
        onClick={() => (isImporting ? importing.close() : importing.openText(''))}
      >
        <FolderOpen />
        Open
      </button>
    </>
  );
}
