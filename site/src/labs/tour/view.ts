import type { ComponentChildren } from 'preact';
import type { Drawer } from '../../shell/Drawer';
import type { ExtraExport } from '../../shell/export/offers';

/** What one of the page's views puts into the lab's frame. */
export interface TourView {
  /** False until the first result, or the reason for its absence, is there. */
  isReady: boolean;
  stage: ComponentChildren;
  aside: ComponentChildren;
  caption: string;
  timeline?: ComponentChildren;
  tools?: ComponentChildren;
  drawers?: Drawer[];
  exports?: ExtraExport[];
  fileSuffix?: string;
}

export const NO_VIEW: TourView = { isReady: false, stage: null, aside: null, caption: '' };
