import type { ComponentChildren } from 'preact';
import type { ExtraExport } from '../../shell/export/offers';
import type { Update } from '../../shell/work/use-work';
import type { Telling } from '../../ui/Explanation';
import type { Subject } from './problem';
import type { CspWork } from './work';

export interface ViewProps {
  /** Unset while another view is shown, so that this one asks the engine nothing. */
  subject: Subject | undefined;
  work: CspWork;
  update: Update<CspWork>;
}

/** What one of the page's views puts into the lab's frame. */
export interface View {
  stage: ComponentChildren;
  telling: Telling;
  /** Takes the place of the telling in predict mode. */
  prediction?: ComponentChildren;
  /** Beneath the sentence, and beneath that. */
  actions?: ComponentChildren;
  aside?: ComponentChildren;
  timeline?: ComponentChildren;
  exports?: ExtraExport[];
  fileSuffix: string;
}

/** For a view whose call of the engine has failed, as it may when memory runs out. */
export function failedView({ message }: Error): View {
  return {
    stage: null,
    telling: { heading: 'Not worked out', sentence: message },
    fileSuffix: 'problem',
  };
}
