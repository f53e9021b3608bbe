import type { ComponentChildren } from 'preact';

/** What one of the page's views puts into the lab's frame. */
export interface View {
  stage: ComponentChildren;
  aside: ComponentChildren;
  timeline: ComponentChildren;
  caption: string;
  fileSuffix: string;
}
