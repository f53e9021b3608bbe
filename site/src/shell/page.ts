import type { FunctionComponent } from 'preact';
import type { AnyKind, RecordKind } from './work/kind';

/** A lab, as the navigation and the home page know it. */
export interface Page {
  /** Its route is `#/NAME`. */
  name: string;
  title: string;
  summary: string;
  /** With this, an import checks the page's work before storing any. */
  work?: AnyKind;
  record?: RecordKind;
  View: FunctionComponent;
  /** A picture for its card, computed by the engine like any other. It calls `onDrawn` once it is. */
  Preview: FunctionComponent<PreviewProps>;
}

export interface PreviewProps {
  onDrawn: () => void;
}
