import type { VNode } from 'preact';
import type { Conventions } from '#engine/route-types';
import { NumberField, Select, Setting, titlesOf } from '../fields';
import { HEAVIEST_WEIGHT, type Choices } from './choices';
import { presetOf, PRESETS, type PresetName } from './presets';
import { ALGORITHMS, GOAL_TESTS, PRUNING, SUCCESSORS, TIES } from './vocabulary';

interface Props {
  choices: Choices;
  /** What the engine made of them. */
  inForce: Conventions | undefined;
  onChange: (choices: Choices) => void;
}

/** Only the conventions that apply to the algorithm are offered. */
export function ConventionsPanel({ choices, inForce, onChange }: Props): VNode {
  const { algorithm } = choices;
  const change = (changes: Partial<Choices>): void => onChange({ ...choices, ...changes });
  const preset = presetOf(choices);
  const isOneWay = algorithm !== 'bidirectional';
  return (
    <>
      {algorithm === 'weighted-astar' && (
        <NumberField
          label="Weight on h"
          value={choices.weight}
          min={0}
          max={HEAVIEST_WEIGHT}
          step={0.01}
          onChange={(weight) => change({ weight })}
        />
      )}
      {isOneWay && (
        <>
          <Select<PresetName | 'own'>
            label="Preset"
            value={preset ?? 'own'}
            choices={{ ...titlesOf(PRESETS), ...(!preset && { own: 'Your own' }) }}
            onChange={(name) => name !== 'own' && change(PRESETS[name].of(algorithm))}
          />
          <Setting
            label="Repeated states"
            value={choices.pruning === 'usual' ? (inForce?.pruning ?? 'reached') : choices.pruning}
            choices={
              ALGORITHMS[algorithm].measure === 'depth'
                ? { ...PRUNING, reached: ADDED_ONCE }
                : PRUNING
            }
            onChange={(pruning) => change({ pruning })}
          />
        </>
      )}
      {ALGORITHMS[algorithm].takes === 'lowest' && (
        <Setting
          label="Ties"
          value={choices.ties}
          choices={TIES}
          onChange={(ties) => change({ ties })}
        />
      )}
      {isOneWay && algorithm !== 'branch-and-bound' && (
        <Setting
          label="Goal test"
          value={choices.goalTest}
          choices={GOAL_TESTS}
          onChange={(goalTest) => change({ goalTest })}
        />
      )}
      <Setting
        label="Order of children"
        value={choices.successors}
        choices={SUCCESSORS}
        onChange={(successors) => change({ successors })}
      />
    </>
  );
}

const ADDED_ONCE: [string, string] = [
  'Add each state once',
  'A child is left out if its state was ever added, whatever the costs.',
];
