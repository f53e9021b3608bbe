import { Dices, Eraser, FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import type { DrawerState } from '../../../shell/Drawer';
import { Fault } from '../../../shell/Fault';
import { IconButton } from '../../../shell/IconButton';
import { shortened } from '../../../shell/words';
import { randomSeed } from '../../../shell/work/kind';
import { NumberField, Select } from '../../../ui/fields';
import { textOfFile, useDroppedFiles } from '../../../ui/files';
import { LONGEST_EDITED_TEXT } from '../../../ui/graph/import/formats';
import type { TourView } from '../view';
import { MOST_CITIES, withOwnGraph, type CitySource, type WorkProps } from '../work';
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
    if (!isOpen && files[0].name.endsWith('.graph') && files[0].size <= LONGEST_EDITED_TEXT) {
      void textOfFile(files[0]).then((text) => update((now) => withOwnGraph(now, text)));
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
          <IconButton
            label="Other cities"
            icon={<Dices />}
            onClick={() => choose({ seed: randomSeed() })}
          />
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
