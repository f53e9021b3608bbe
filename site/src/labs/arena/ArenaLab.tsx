import { Code, SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useDrawer } from '../../shell/Drawer';
import type { ExtraExport } from '../../shell/export/ExportMenu';
import { Fault } from '../../shell/Fault';
import { LabFrame } from '../../shell/LabFrame';
import { useWork } from '../../shell/work/use-work';
import { Narration } from '../../ui/Explanation';
import { SeedField, Select } from '../../ui/fields';
import '../../ui/plot/plot.css';
import { ViewSwitch } from '../../ui/ViewSwitch';
import './arena.css';
import { CodePanel } from './CodePanel';
import { GAME_TITLES } from './contestants';
import { useGradeView } from './grade/use-grade-view';
import { useHeuristicsView } from './heuristics/use-heuristics-view';
import { useReplayView } from './matches/use-replay-view';
import { RunBar } from './RunBar';
import './sheet.css';
import { useTableView } from './table/use-table-view';
import { testPositionsExport, TestPositionSettings } from './test-positions';
import { useTimingView } from './timing/use-timing-view';
import { useTrialsView } from './trials/use-trials-view';
import { useCodeCheck } from './use-code-check';
import type { View, ViewProps } from './view';
import { ARENA_WORK, EXAMPLE_CODE, type ArenaWork } from './work';

const CODE_DRAWER = 'Write your own';
const VIEW_TITLES = {
  table: 'Table',
  heuristics: 'Heuristics',
  trials: 'Trials',
  timing: 'Timing',
  grade: 'Grade',
};

function useViews(props: ViewProps): Record<ArenaWork['view'], View> {
  return {
    table: useTableView(props),
    heuristics: useHeuristicsView(props),
    trials: useTrialsView(props),
    timing: useTimingView(props),
    grade: useGradeView(props),
  };
}

/** False until the condition has held once. */
function useEver(condition: boolean): boolean {
  const hasHeld = useRef(false);
  hasHeld.current ||= condition;
  return hasHeld.current;
}

function codeExport({ code }: ArenaWork): ExtraExport {
  const content = (): Blob => new Blob([code], { type: 'text/javascript' });
  return { label: 'Your heuristic', note: 'JavaScript', extension: 'js', content };
}

export function ArenaLab(): VNode {
  const [work, update, handle] = useWork(ARENA_WORK);
  const props = { work, update };
  const views = useViews(props);
  const replay = useReplayView(props);
  const view = replay ?? views[work.view];
  const check = useCodeCheck(work);
  const isReady = useEver(!view.isWaiting);

  // Code runs only at the press of a button. If it is someone else's, the button says so.
  const [cameWithCode] = useState(handle.origin === 'link' && work.code !== EXAMPLE_CODE);
  const runner = view.run?.runner;
  const hasRunCode = useEver([check, runner].some((one) => one?.usesCode && one.status !== 'idle'));
  const isForeign = cameWithCode && !hasRunCode;

  const [drawer, setDrawer] = useDrawer(null, isForeign && runner?.usesCode ? CODE_DRAWER : null);
  const codeError = (runner?.usesCode ? runner.error : undefined) ?? check.error;
  useEffect(() => {
    if (codeError) setDrawer(CODE_DRAWER);
  }, [codeError, setDrawer]);

  return (
    <LabFrame
      title="Arena"
      work={handle}
      ready={isReady}
      toolbar={<Toolbar {...props} />}
      drawerState={[drawer, setDrawer]}
      drawers={[
        {
          label: CODE_DRAWER,
          icon: <Code />,
          content: <CodePanel {...props} {...{ check, isForeign }} error={codeError} />,
        },
        {
          label: 'Options',
          icon: <SlidersHorizontal />,
          content: <Settings {...props} view={views[work.view]} />,
        },
      ]}
      aside={
        <>
          {(drawer !== CODE_DRAWER || !runner?.usesCode) && <Fault error={runner?.error} />}
          <Narration {...view.telling} />
          {replay?.aside}
          {views[work.view].aside}
        </>
      }
      timeline={view.run ? <RunBar run={view.run} isForeign={isForeign} /> : view.timeline}
      caption={view.caption}
      fileSuffix={work.replay ? 'replay' : work.view}
      exports={[...(view.exports ?? []), testPositionsExport(work), codeExport(work)]}
    >
      {view.stage}
    </LabFrame>
  );
}

function Toolbar({ work, update }: ViewProps): VNode {
  const isConnectFourOnly = work.view === 'trials' || work.view === 'grade';
  return (
    <>
      <Select
        label="Game"
        value={isConnectFourOnly ? 'connect4' : work.game}
        choices={isConnectFourOnly ? { connect4: GAME_TITLES.connect4 } : GAME_TITLES}
        onChange={(game) => update({ game, study: null, replay: null })}
      />
      {work.view !== 'heuristics' && (
        <Select
          label="Heuristic"
          value={work.own}
          choices={{ threats: 'threats', yours: 'Your own' }}
          onChange={(own) => update({ own, replay: null })}
        />
      )}
      <ViewSwitch
        value={work.view}
        choices={VIEW_TITLES}
        onChange={(view) => update({ view, replay: null })}
      />
    </>
  );
}

function Settings({ work, update, view }: ViewProps & { view: View }): VNode {
  return (
    <div class="arena-settings">
      <SeedField value={work.seed} onChange={(seed) => update({ seed })} />
      {view.settings}
      <TestPositionSettings work={work} update={update} />
    </div>
  );
}
