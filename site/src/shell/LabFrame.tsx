import { ExternalLink } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { LinkBanner } from './Banner';
import { DrawerPanel, isStageOnly, useDrawer, type Drawer, type DrawerState } from './Drawer';
import { embedding } from './embed';
import { ExportMenu, type ExtraExport } from './export/ExportMenu';
import { useOffer } from './export/offers';
import { isPresenting, PresentButton, Presenter } from './Presentation';
import { hashOf, place } from './router';
import { openWork } from './saves/saves';
import { ShareMenu } from './ShareMenu';
import './styles/lab.css';
import './styles/modes.css';
import { classes } from './words';
import type { WorkHandle } from './work/use-work';

interface Props {
  title: string;
  work: WorkHandle;
  /** False until the first result, or the reason for its absence, is drawn. */
  ready: boolean;
  toolbar: ComponentChildren;
  drawers?: Drawer[];
  /** The label of the open drawer, for a lab that needs to open one itself. */
  drawerState?: DrawerState;
  /** The explanation beside the stage. */
  aside: ComponentChildren;
  timeline: ComponentChildren;
  /** Set beneath an exported figure. */
  caption: string;
  /** Ends the name of an exported file. */
  fileSuffix?: string;
  exports?: ExtraExport[];
  /** The stage. */
  children: ComponentChildren;
}

/** The one shape of every lab. It brings Share and Export with it. */
export function LabFrame(props: Props): VNode {
  const { title, work, drawers = [], fileSuffix } = props;
  const ownDrawerState = useDrawer(null);
  const [openLabel, setOpenLabel] = props.drawerState ?? ownDrawerState;
  const openDrawer = drawers.find(({ label }) => label === openLabel);
  const stage = useRef<HTMLElement>(null);
  // A set of slides reads the caption of each step in turn.
  const caption = useRef('');
  caption.current = props.caption;
  useOffer(openWork, work);
  const toolbar = useRef<HTMLDivElement>(null);
  const closeDrawer = (): void => {
    toolbar.current?.querySelector<HTMLElement>('.drawer-button[aria-expanded=true]')?.focus();
    setOpenLabel(null);
  };

  return (
    <main
      class={classes(
        'lab',
        embedding && 'embedded',
        isStageOnly() && 'stage-only',
        openDrawer && 'with-drawer',
      )}
      data-lab={work.page}
      aria-busy={!props.ready}
    >
      <h1 class="unseen">{title}</h1>
      <LinkBanner work={work} />
      <div class="toolbar" ref={toolbar}>
        {props.toolbar}
        {drawers.map(({ label, icon }) => (
          <button
            key={label}
            type="button"
            class="button drawer-button"
            aria-expanded={label === openLabel}
            onClick={() => setOpenLabel(label === openLabel ? null : label)}
          >
            {icon}
            {label}
          </button>
        ))}
      </div>
      {openDrawer && <DrawerPanel drawer={openDrawer} onClose={closeDrawer} />}
      <section class="stage" aria-label="Stage" ref={stage}>
        {props.children}
      </section>
      <section class="aside" aria-label="Explanation" tabIndex={0}>
        {props.aside}
      </section>
      <div class="bottom-bar">
        {props.timeline}
        {isPresenting.value && <Presenter />}
        {!isPresenting.value && embedding && <EmbeddedTools work={work} />}
        {!isPresenting.value && !embedding && (
          <>
            <ShareMenu shareUrl={work.shareUrl} title={title} />
            <ExportMenu
              fileName={`searchlight-${work.page}`}
              stepName={fileSuffix}
              subject={() => ({ stage: stage.current ?? document.body, caption: caption.current })}
              extras={props.exports ?? []}
            />
          </>
        )}
      </div>
    </main>
  );
}

function EmbeddedTools({ work }: { work: WorkHandle }): VNode {
  // Packing the work at every step would be wasted, so the address is made when it is wanted.
  const refresh = ({ currentTarget }: { currentTarget: HTMLAnchorElement }): void => {
    currentTarget.href = work.shareUrl();
  };
  return (
    <>
      <PresentButton />
      <a
        class="button"
        target="_blank"
        href={hashOf(work.page, place.value.link)}
        onPointerDown={refresh}
        onClick={refresh}
      >
        <ExternalLink />
        <span class="wide-only">Open in Searchlight</span>
      </a>
    </>
  );
}

/** Stands in for a lab that has nothing to draw until the engine has answered. */
export function WaitingLab({ work }: { work: WorkHandle }): VNode {
  return <main class="lab" data-lab={work.page} aria-busy="true" />;
}
