import type { ComponentChildren } from 'preact';
import type { Drawer } from '../../shell/Drawer';
import type { ExtraExport } from '../../shell/export/offers';

/** What one of the page's views puts into the lab's frame. */
export interface View {
  isReady: boolean;
  toolbar?: ComponentChildren;
  drawers?: Drawer[];
  stage: ComponentChildren;
  aside: ComponentChildren;
  /** Stands where a lab has its timeline. */
  bar?: ComponentChildren;
  caption?: string | undefined;
  exports?: ExtraExport[];
}
