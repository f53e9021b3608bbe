import { SlidersHorizontal, TextCursorInput } from 'lucide-preact';
import type { VNode } from 'preact';
import { LabFrame, useDrawer } from '../../shell/LabFrame';
import { useWork } from '../../shell/work/use-work';
import { Fault } from '../../ui/Fault';
import { useAuditView } from './AuditView';
import { useCompareView } from './CompareView';
import './route.css';
import { RouteToolbar } from './RouteToolbar';
import { SettingsDrawer } from './SettingsDrawer';
import { TextPanel } from './TextPanel';
import { useTraceView } from './TraceView';
import { useRun } from './use-run';
import { ROUTE_WORK } from './work';

const TEXT_DRAWER = 'Edit as text';

export function RouteLab(): VNode {
  const [work, update, handle] = useWork(ROUTE_WORK);
  const { value: run, error } = useRun(work);
  const isStuck = error !== undefined && run === undefined;
  const [drawer, openDrawer] = useDrawer(isStuck ? TEXT_DRAWER : null);

  const audit = useAuditView(work.view === 'audit' ? run : undefined);
  const comparison = useCompareView(work.view === 'compare' ? run : undefined, work, update);
  const trace = useTraceView(
    work.view === 'audit' || work.view === 'compare' ? undefined : run,
    work,
    update,
  );
  const view = audit ?? comparison ?? trace;

  return (
    <LabFrame
      title="Routes"
      work={handle}
      ready={view !== undefined || isStuck}
      toolbar={<RouteToolbar work={work} update={update} />}
      drawerState={[drawer, openDrawer]}
      drawers={[
        {
          label: 'Conventions',
          icon: <SlidersHorizontal />,
          content: <SettingsDrawer work={work} update={update} />,
        },
        {
          label: TEXT_DRAWER,
          icon: <TextCursorInput />,
          content: (
            <TextPanel
              text={work.text}
              onChange={(text) => update({ text })}
              run={run}
              error={error}
            />
          ),
        },
      ]}
      aside={
        <>
          {drawer !== TEXT_DRAWER && <Fault error={error} />}
          {view?.aside}
        </>
      }
      timeline={view?.timeline}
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
