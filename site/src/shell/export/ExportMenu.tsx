import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Fault } from '../Fault';
import { lazy } from '../lazy';
import { Popover } from '../Popover';
import { shownFigure } from '../View';
import { download } from './download';
import type { Subject } from './figure';
import { stageExports, type ExtraExport } from './offers';
import { pictureFormatsOf } from './pictures';
import { steppers } from './steppers';
import { tableExports } from './table';

export type { ExtraExport };

const SlidesDialog = lazy(async () => (await import('./SlidesDialog')).SlidesDialog);

interface Props {
  /** Begins the name of every file. */
  fileName: string;
  stage: HTMLElement;
}

export function ExportMenu({ fileName, stage }: Props): VNode {
  // A set of slides reads the caption of each step in turn.
  const subject = (): Subject => ({ stage, caption: shownFigure.all.at(0)?.caption ?? '' });
  const [fault, setFault] = useState<Error>();
  const [preparing, setPreparing] = useState(0);
  const [makesSlides, setMakesSlides] = useState(false);

  function menu(close: () => void): VNode {
    async function save(format: ExtraExport, part: string | undefined): Promise<void> {
      const name = [fileName, part, format.suffix].filter(Boolean).join('-');
      setPreparing((count) => count + 1);
      try {
        download(`${name}.${format.extension}`, await format.content());
        close();
      } catch (error) {
        setFault(new Error(`That could not be saved. ${(error as Error).message}`));
      } finally {
        setPreparing((count) => count - 1);
      }
    }
    const entries = (formats: ExtraExport[], part?: string): VNode[] =>
      formats.map((format, place) => (
        <Entry key={place} {...format} onClick={() => void save(format, part)} />
      ));
    const openSlides = (): void => {
      close();
      setMakesSlides(true);
    };

    const pictures = pictureFormatsOf(stage).map((format) => ({
      ...format,
      content: () => format.write(subject()),
    }));
    const { fileSuffix, exports: extras = [] } = shownFigure.all.at(0) ?? {};
    const shown = [...pictures, ...stageExports.all];
    const { last = 0, unit = '', table } = steppers.all.at(0) ?? {};
    const hasSlides = last > 0 && pictures.length > 0;
    return (
      <div class="menu">
        <h3>{shown.length > 0 ? 'The pictures on show' : 'There is no picture yet'}</h3>
        {entries(shown, fileSuffix)}
        {(hasSlides || table) && <h3>All {unit}s</h3>}
        {hasSlides && (
          <Entry label="Slides" note="one deck, for PDF or Beamer…" onClick={openSlides} />
        )}
        {table && entries(tableExports(`${unit}s`, table))}
        {extras.length > 0 && <h3>Data</h3>}
        {entries(extras)}
        {preparing > 0 && (
          <p class="hint" role="status">
            Preparing the file…
          </p>
        )}
        <Fault error={fault} />
      </div>
    );
  }

  const stepper = makesSlides ? steppers.all.at(0) : undefined;
  return (
    <>
      <Popover label="Export" icon={<Download />} onOpen={() => setFault(undefined)}>
        {menu}
      </Popover>
      {stepper && (
        <SlidesDialog
          {...{ fileName, subject }}
          last={stepper.last}
          unit={stepper.unit}
          onClose={() => setMakesSlides(false)}
        />
      )}
    </>
  );
}

function Entry(props: { label: string; note: string; onClick: () => void }): VNode {
  return (
    <button type="button" onClick={props.onClick}>
      <b>{props.label}</b> <span class="hint">{props.note}</span>
    </button>
  );
}
