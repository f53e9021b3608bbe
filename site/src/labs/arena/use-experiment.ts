import { useLayoutEffect, useState } from 'preact/hooks';
import { useTask, type Task } from '../../shell/engine/use-task';
import { withCrew, type Crew } from './crew';

export interface Run<Setup, Findings> {
  setup: Setup;
  crew: Crew;
  /** False for the first look that a view takes by itself, which must be brief. */
  isRequested: boolean;
  /** Shows the findings so far. The last that are shown are the result. */
  show: (findings: Findings) => void;
}

interface Plan<Setup, Findings> {
  setup: Setup;
  /** The user's code, if the setup has need of it. */
  code: string | null;
  /** Whether to take a first look unasked. None is ever taken with the user's code. */
  mayStart: boolean;
  run: (run: Run<Setup, Findings>) => Promise<void>;
}

/** What the Run button needs to know. */
export interface Runner {
  /** `idle` again once the setup has changed. */
  status: Task<unknown, unknown>['status'];
  usesCode: boolean;
  /** The user's code has been edited since it last ran. */
  isOutdated: boolean;
  error: Error | undefined;
  start: () => void;
  stop: () => void;
}

export interface Experiment<Findings> extends Runner {
  /** For the present setup. */
  findings: Findings | undefined;
  /** Of the last run, whatever its setup. */
  lastFindings: Findings | undefined;
}

interface Request<Setup> {
  setup: Setup;
  code: string | null;
  isRequested: boolean;
}

/** A run takes the setup and the code as they are when it starts, so typing never starts one. */
export function useExperiment<Setup, Findings>(plan: Plan<Setup, Findings>): Experiment<Findings> {
  const { setup, code } = plan;
  const [request, setRequest] = useState<Request<Setup> | null>(null);
  const task = useTask<Request<Setup>, unknown, Findings>(request, (asked, options) =>
    withCrew(asked.code, options.signal, (crew) =>
      plan.run({ ...asked, crew, show: options.onProgress }),
    ),
  );

  const isCurrent = JSON.stringify(request?.setup) === JSON.stringify(setup);
  const needsFirstLook = plan.mayStart && code === null && !isCurrent;
  useLayoutEffect(() => {
    if (needsFirstLook) setRequest({ setup, code: null, isRequested: false });
    else if (!isCurrent && task.status === 'running') task.stop();
  }, [needsFirstLook, isCurrent, setup, task]);

  const isOutdated = isCurrent && request?.code !== code;
  const statusWhenChanged = needsFirstLook ? 'running' : 'idle';
  return {
    status: isCurrent ? task.status : statusWhenChanged,
    usesCode: code !== null,
    isOutdated,
    error: isCurrent && !isOutdated ? task.error : undefined,
    findings: isCurrent ? task.progress : undefined,
    lastFindings: task.progress,
    start() {
      setRequest({ setup, code, isRequested: true });
      task.restart();
    },
    stop: task.stop,
  };
}
