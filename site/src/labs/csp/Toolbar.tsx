import type { VNode } from 'preact';
import type { Update } from '../../shell/work/use-work';
import { NumberField, Select, titlesOf, type Choices } from '../../ui/fields';
import { shelfChoices, textOnShelf, type ShelfChoice } from '../../ui/shelf';
import { ViewSwitch } from '../../ui/ViewSwitch';
import {
  PRESET_TITLES,
  presetOf,
  shelfOf,
  withModel,
  withPreset,
  type PresetName,
} from './presets';
import { hasManyQueens, MOST_MAP_COLOURS } from './problem';
import { METHODS } from './vocabulary';
import { FROM_THE_START, LARGEST_BLOCK, MOST_QUEENS, MOST_VALUES, type CspWork } from './work';

interface Props {
  work: CspWork;
  update: Update<CspWork>;
}

function viewsOf({ problem }: CspWork): Choices<CspWork['view']> {
  const isOctopi = problem === 'rows' || problem === 'blocks';
  return {
    trace: 'Trace',
    model: 'Model',
    solutions: 'Solutions',
    compare: 'Compare',
    ...(isOctopi && { octopi: 'Rows or blocks' }),
    ...((isOctopi || problem === 'queens') && { play: 'Play', formulate: 'Formulate' }),
  };
}

/** The chosen view, if this problem has it. */
export function viewOf(work: CspWork): CspWork['view'] {
  return work.view in viewsOf(work) ? work.view : 'trace';
}

function SizeField({ work, update }: Props): VNode | null {
  const field = (label: string, name: 'n' | 'm' | 'colours', min: number, max: number): VNode => (
    <NumberField
      key={label}
      label={label}
      value={Math.min(work[name], max)}
      min={min}
      max={max}
      onChange={(size) => update({ ...FROM_THE_START, [name]: size, pieces: [] })}
    />
  );
  if (work.problem === 'queens') return field('N', 'n', 1, MOST_QUEENS);
  if (work.problem === 'rows' || work.problem === 'blocks')
    return field('M', 'm', 2, LARGEST_BLOCK);
  if (work.problem === 'australia') return field('Colours', 'colours', 1, MOST_MAP_COLOURS);
  return work.problem === 'colouring' ? field('Colours', 'colours', 1, MOST_VALUES) : null;
}

export function Toolbar({ work, update, onOwnModel }: Props & { onOwnModel: () => void }): VNode {
  const view = viewOf(work);
  const preset = presetOf(work);
  const shelf = shelfOf(work);

  function choose(name: PresetName | ShelfChoice): void {
    const own = textOnShelf(shelf, name);
    update(own === undefined ? withPreset(work, name as PresetName) : withModel(work, own));
    if (name === 'own') onOwnModel();
  }

  return (
    <>
      <Select<PresetName | ShelfChoice>
        label="Problem"
        value={preset}
        choices={{ ...PRESET_TITLES, ...shelfChoices(shelf, 'model') }}
        onChange={choose}
      />
      {(view !== 'formulate' || hasManyQueens(work)) && <SizeField work={work} update={update} />}
      {!hasManyQueens(work) && (
        <>
          {(view === 'trace' || view === 'octopi') && (
            <Select
              label="Algorithm"
              value={work.method}
              choices={titlesOf(METHODS)}
              onChange={(method) => update({ ...FROM_THE_START, method })}
            />
          )}
          <ViewSwitch
            value={view}
            choices={viewsOf(work)}
            onChange={(one) => update({ view: one })}
          />
        </>
      )}
    </>
  );
}
