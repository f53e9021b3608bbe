import type { VNode } from 'preact';
import type { Page, PreviewProps } from '../../shell/page';
import { freshWork } from '../../shell/work/kind';
import { Pane } from '../../ui/Pane';
import { useDrawn } from '../../ui/use-drawn';
import { NO_POINTING } from './pointing';
import { RouteLab } from './RouteLab';
import { RouteMap } from './RouteMap';
import { Moment } from './run';
import { useRun } from './use-run';
import { ROUTE_WORK } from './work';

function Preview({ onDrawn }: PreviewProps): VNode | null {
  const run = useDrawn(useRun(freshWork(ROUTE_WORK)), onDrawn);
  if (!run) return null;
  const solved = new Moment(run, run.steps.length - 1);
  return (
    <Pane>{(frame) => <RouteMap moment={solved} frame={frame} {...NO_POINTING} still />}</Pane>
  );
}

export const routePage: Page = {
  name: 'route',
  title: 'Routes',
  summary: 'Step through A* on your own graph, under your course’s conventions.',
  work: ROUTE_WORK,
  View: RouteLab,
  Preview,
};
