import { Dices, Eraser, FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import type { DrawerState } from '../../../shell/LabFrame';
import { randomSeed } from '../../../shell/work/kind';
import { Fault } from '../../../ui/Fault';
import { NumberField, Select } from '../../../ui/fields';
import { textOfFile, useDroppedFiles } from '../../../ui/files';
import { shortened } from '../../../ui/words';
import type { TourView } from '../view';
import { MOST_CITIES, type CitySource, type WorkProps } from '../work';
import type { Circuit } from './atlas';
import { OpenPanel } from './OpenPanel';
import { useRaceView } from './RaceView';
import { useUntangleView } from './UntangleView';
import { useCities, type Cities } from './use-cities';
import { useOpening } from './use-opening';
import { useResults } from './use-results';

const OPEN_DRAWER = 'Open';
const PATTERNS = { uniform: 'Scattered', clusters: 'Clusters', grid: 'Grid', rings: 'Rings' };

/** The views of many cities, which are generated, placed by hand or opened. */
export function useAtScale(
  props: WorkProps,
  isOpen: boolean,
  [, openDrawer]: DrawerState,
): TourView {
  const { work, update } = props;
  const cities = useCities(props, isOpen);
  const results = useResults(props, cities.atlas, !cities.unsaved);
  const untangle = useUntangleView(props, cities, results);
  const race = useRaceView(props, cities);
  const view = work.view === 'race' ? race : untangle;

  function showTour(tour: Circuit): void {
    const result = { ...tour, title: 'Opened' };
    results.add(result);
    untangle.showResult(result);
  }
  const opening = useOpening(cities, showTour, () => openDrawer(OPEN_DRAWER));
  useDroppedFiles((files) => {
    if (!isOpen && files[0].name.endsWith('.graph')) {
      void textOfFile(files[0]).then((text) => update({ text, path: '', rolls: '', step: 0 }));
      return;
    }
    update({ view: 'scale' });
    void opening.openFiles(files);
  });

  return {
    ...view,
    isReady: !cities.isLoading,
    tools: (
      <>
        <CityTools source={work.cities} cities={cities} />
        {view.tools}
      </>
    ),
    drawers: [
      ...(view.drawers ?? []),
      { label: OPEN_DRAWER, icon: <FolderOpen />, content: <OpenPanel {...opening} /> },
    ],
    aside: (
      <>
        <Fault error={cities.error} />
        {view.aside}
        {cities.unsaved && (
          <p class="hint">
            This file is too large to be saved or shared, so it will not be here after a reload.
          </p>
        )}
      </>
    ),
  };
}

function CityTools({
  source,
  cities: { unsaved, choose },
}: {
  source: CitySource;
  cities: Cities;
}): VNode {
  const shown = unsaved ? 'unsaved' : source.source;
  return (
    <>
      <Select<typeof shown>
        label="Cities"
        value={shown}
        choices={{
          ...PATTERNS,
          placed: 'Placed by hand',
          ...(source.file && { file: shortened(source.file.name, 20) }),
          ...(unsaved && { unsaved: shortened(unsaved.name, 20) }),
        }}
        onChange={(chosen) => chosen !== 'unsaved' && choose({ source: chosen })}
      />
      {shown in PATTERNS && (
        <>
          <NumberField
            label="How many"
            value={source.count}
            min={1}
            max={MOST_CITIES}
            onChange={(count) => choose({ count })}
          />
          <button
            type="button"
            class="icon-button"
            aria-label="Other cities"
            title="Other cities"
            onClick={() => choose({ seed: randomSeed() })}
          >
            <Dices />
          </button>
        </>
      )}
      {shown === 'placed' && (
        <button type="button" class="button" onClick={() => choose({ placed: [] })}>
          <Eraser />
          Clear
        </button>
      )}
    </>
  );
}
