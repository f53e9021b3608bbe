import { SlidersHorizontal, TextCursorInput } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { LabFrame, useDrawer } from '../../shell/LabFrame';
import { useWork, type Update } from '../../shell/work/use-work';
import { captionOf, Narration, Pseudocode } from '../../ui/Explanation';
import { Fault } from '../../ui/Fault';
import { Segmented, Select, titlesOf } from '../../ui/fields';
import { Timeline, timelineOf } from '../../ui/Timeline';
import { ConventionsPanel } from './ConventionsPanel';
import { EXAMPLES, exampleWithText, type ExampleName } from './examples';
import { FrontierTable } from './FrontierTable';
import { narrate } from './narration';
import type { Pointed } from './pointing';
import { currentLines, pseudocodeOf } from './pseudocode';
import './route.css';
import { RouteStage } from './RouteStage';
import { Moment } from './run';
import { TextPanel } from './TextPanel';
import { useRun } from './use-run';
import { ALGORITHMS } from './vocabulary';
import { conventionsSchema, ROUTE_WORK, type RouteWork } from './work';

const TEXT_DRAWER = 'Edit as text';

export function RouteLab(): VNode {
  const [work, update, handle] = useWork(ROUTE_WORK);
  const { value: run, error } = useRun(work);
  const [pointed, onPoint] = useState<Pointed | null>(null);

  const timeline = timelineOf(work.step, run ? run.steps.length - 1 : 0, (step) =>
    update({ step }),
  );
  const moment = useMemo(() => run && new Moment(run, timeline.step), [run, timeline.step]);
  const telling = useMemo(() => moment && narrate(moment), [moment]);
  const isStale =
    pointed?.node !== undefined && run?.tree.at(pointed.node)?.state !== pointed.state;
  const pointing = { pointed: isStale ? null : pointed, onPoint };

  // With no picture to show, the text that needs mending comes forward.
  const isStuck = error !== undefined && run === undefined;
  const [drawer, setDrawer] = useDrawer(isStuck ? TEXT_DRAWER : null);

  return (
    <LabFrame
      title="Routes"
      work={handle}
      ready={run !== undefined || isStuck}
      toolbar={<Toolbar work={work} update={update} />}
      drawerState={[drawer, setDrawer]}
      drawers={[
        {
          label: 'Conventions',
          icon: <SlidersHorizontal />,
          content: <ConventionsPanel work={work} update={update} />,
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
          {moment && telling && (
            <>
              <Narration {...telling} />
              <FrontierTable moment={moment} {...pointing} />
              <Pseudocode
                lines={pseudocodeOf(moment.run.conventions)}
                current={currentLines(moment)}
              />
            </>
          )}
        </>
      }
      timeline={<Timeline {...timeline} />}
      caption={telling ? captionOf(telling) : ''}
      fileSuffix={`step-${timeline.step}`}
    >
      {moment && <RouteStage moment={moment} view={work.view} {...pointing} />}
      {isStuck && (
        <p class="stage-note">The graph is drawn here as soon as its text can be read.</p>
      )}
    </LabFrame>
  );
}

function Toolbar({ work, update }: { work: RouteWork; update: Update<RouteWork> }): VNode {
  const example = exampleWithText(work.text);
  const ownText = example ? work.ownText : work.text;

  function show(name: ExampleName | 'own'): void {
    if (name === 'own') {
      update({ text: ownText ?? work.text, ownText: undefined, step: 0 });
      return;
    }
    const conventions = v.parse(conventionsSchema, EXAMPLES[name].conventions);
    update({ text: EXAMPLES[name].text, conventions, ownText, step: 0 });
  }

  return (
    <>
      <Select<ExampleName | 'own'>
        label="Example"
        value={example ?? 'own'}
        choices={{ ...titlesOf(EXAMPLES), ...(ownText !== undefined && { own: 'Your graph' }) }}
        onChange={show}
      />
      <Select
        label="Algorithm"
        value={work.conventions.algorithm}
        choices={titlesOf(ALGORITHMS)}
        onChange={(algorithm) => update({ conventions: { ...work.conventions, algorithm } })}
      />
      <Segmented
        class="at-end"
        label="View"
        value={work.view}
        choices={{ both: 'Both', map: 'Map', tree: 'Tree' }}
        onChange={(view) => update({ view })}
      />
    </>
  );
}
