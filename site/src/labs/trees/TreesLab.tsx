import { Pencil, SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TreeConventions } from '#engine/tree';
import { useDrawer } from '../../shell/Drawer';
import { freshValue } from '../../shell/engine/use-task';
import { Fault } from '../../shell/Fault';
import { LabFrame } from '../../shell/LabFrame';
import { useWork, type Update } from '../../shell/work/use-work';
import { captionOf, Narration, Pseudocode } from '../../ui/Explanation';
import { Select } from '../../ui/fields';
import { predicting, PredictSwitch } from '../../ui/predict/Predict';
import { Timeline, timelineOf } from '../../ui/Timeline';
import { ViewSwitch } from '../../ui/ViewSwitch';
import { ConventionsPanel } from './ConventionsPanel';
import { stepTable } from './exports';
import { namerOf } from './names';
import { narrate } from './narration';
import { currentLines, pseudocodeOf } from './pseudocode';
import { SavingsPlot, SavingsTable, savingsTelling, uncounted, useSavings } from './Savings';
import { Moment } from './search';
import { SourcePanel } from './SourcePanel';
import { TreePane } from './TreePane';
import './trees.css';
import { usePrediction } from './use-prediction';
import { useSearch } from './use-search';
import { moveLabel, TREES_WORK, type TreesWork } from './work';

const EDIT_DRAWER = 'Edit the tree';

export function TreesLab(): VNode {
  const [work, update, handle] = useWork(TREES_WORK);
  const { value: searched, error } = useSearch(work);
  const search = searched?.search;
  const isStuck = error !== undefined && searched === undefined;
  const [drawer, openDrawer] = useDrawer(isStuck ? EDIT_DRAWER : null);
  const showsTree = work.view === 'tree';
  const counting = useSavings(showsTree ? undefined : searched);
  const savings = freshValue(counting);

  const timeline = timelineOf(work.step, search ? search.events.length - 1 : 0, (step) =>
    update({ step }),
  );
  const prediction = usePrediction(
    work.predicts && showsTree ? search : undefined,
    work.step,
    update,
  );
  const traced = useMemo(
    () => search && new Moment(search, timeline.step),
    [search, timeline.step],
  );
  const moment = prediction?.moment ?? traced;
  const name = useMemo(() => search && namerOf(search), [search]);
  const playedMove = work.source === 'game' ? work.position.played : undefined;
  const played = playedMove && moveLabel(work.position, playedMove);
  const telling = showsTree
    ? moment && name && narrate(moment, name, played)
    : searched && (savings ? savingsTelling(savings) : uncounted(counting.error));

  const changeConventions = (changes: Partial<TreeConventions>): void =>
    update({ conventions: { ...work.conventions, ...changes } });
  const changeText = (text: string): void =>
    update(work.source === 'random' ? { random: { ...work.random, edited: text } } : { text });

  return (
    <LabFrame
      title="Game trees"
      work={handle}
      ready={isStuck || (telling !== undefined && counting.status !== 'running')}
      toolbar={<Toolbar work={work} update={update} onConventions={changeConventions} />}
      drawerState={[drawer, openDrawer]}
      drawers={[
        {
          label: 'Conventions',
          icon: <SlidersHorizontal />,
          content: <ConventionsPanel conventions={work.conventions} onChange={changeConventions} />,
        },
        {
          label: EDIT_DRAWER,
          icon: <Pencil />,
          content: <SourcePanel work={work} update={update} error={error} />,
        },
      ]}
      aside={
        <>
          {drawer !== EDIT_DRAWER && <Fault error={error} />}
          {prediction?.aside}
          {telling && !prediction?.question && <Narration {...telling} />}
          {showsTree && moment && !prediction && (
            <Pseudocode
              lines={pseudocodeOf(moment.search.conventions)}
              current={currentLines(moment)}
            />
          )}
          {savings && <SavingsTable savings={savings} />}
        </>
      }
      timeline={
        showsTree && (
          <>
            {prediction?.timeline ?? (
              <Timeline
                {...timeline}
                pace={Math.max(0.8, timeline.last / 240)}
                table={search && name && (() => stepTable(search, name, played))}
              />
            )}
            <PredictSwitch
              isOn={work.predicts}
              onChange={(predicts) => update(predicting(predicts, work.step))}
            />
          </>
        )
      }
      caption={prediction?.question ?? (telling ? captionOf(telling) : '')}
      fileSuffix={showsTree ? `step-${timeline.step}` : 'pruning'}
    >
      {showsTree && searched && moment && name && (
        <TreePane
          moment={moment}
          source={searched.source}
          name={name}
          played={played}
          onText={error ? undefined : changeText}
        />
      )}
      {savings && <SavingsPlot savings={savings} />}
    </LabFrame>
  );
}

interface ToolbarProps {
  work: TreesWork;
  update: Update<TreesWork>;
  onConventions: (changes: Partial<TreeConventions>) => void;
}

function Toolbar({ work, update, onConventions }: ToolbarProps): VNode {
  return (
    <>
      <Select
        label="Tree"
        value={work.source}
        choices={{ typed: 'Typed', random: 'Random', game: 'From a game' }}
        onChange={(source) => update({ source, step: 0 })}
      />
      <Select
        label="Algorithm"
        value={work.conventions.pruning}
        choices={{ none: 'Minimax', alphabeta: 'Alpha-beta' }}
        onChange={(pruning) => onConventions({ pruning })}
      />
      <ViewSwitch
        value={work.view}
        choices={{ tree: 'Trace', savings: 'What pruning buys' }}
        onChange={(view) => update({ view })}
      />
    </>
  );
}
