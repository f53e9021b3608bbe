import { Plus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dropdown, NumberField, Setting } from '../../../ui/fields';
import { contestantLabel, playerLabel, playsGame, searches, type PlayerName } from '../contestants';
import type { ViewProps } from '../view';
import { LIMITS, PLAYERS, type ArenaWork, type Contestant, type Pairing } from '../work';

export function TableSettings({ work, update }: ViewProps): VNode {
  return (
    <>
      <NumberField
        label="Games a row"
        value={work.games}
        min={1}
        max={LIMITS.games}
        onChange={(games) => update({ games })}
      />
      <NumberField
        label="Random opening moves"
        value={work.randomPlies}
        min={0}
        max={LIMITS.randomPlies}
        onChange={(randomPlies) => update({ randomPlies })}
      />
      <Setting
        label="First move"
        value={work.starter}
        choices={{
          alternate: ['Each agent in turn', 'Agent 1 starts the odd games.'],
          first: ['Always agent 1', 'Agent 1 plays X in every game.'],
          second: ['Always agent 2', 'Agent 1 plays O in every game.'],
        }}
        onChange={(starter) => update({ starter })}
      />
      <Setting
        label="The last three rows"
        value={work.deep}
        choices={{
          5: ['Depth 5', 'As the assignment asks.'],
          4: ['Depth 4', 'Allowed when depth 5 is too slow.'],
        }}
        onChange={(deep) => update({ deep })}
      />
      <Pairings work={work} update={update} />
    </>
  );
}

const FIRST_DRAFT: Pairing = [
  { player: 'threats', depth: 2 },
  { player: 'three_line', depth: 4 },
];

function Pairings({ work, update }: ViewProps): VNode {
  const { pairings } = work;
  const [draft, setDraft] = useState(FIRST_DRAFT);
  const [first, second] = draft.map((contestant, agent) =>
    playsGame(contestant.player, work.game) ? contestant : FIRST_DRAFT[agent],
  );
  const labelOf = (pairing: Pairing): string =>
    pairing.map((contestant) => contestantLabel(contestant, work.name)).join(' v ');
  return (
    <section class="stack">
      <h3>More pairings</h3>
      {pairings.map((pairing, index) => (
        <div key={index} class="pairing">
          {labelOf(pairing)}
          <button
            type="button"
            class="icon-button"
            aria-label={`Remove ${labelOf(pairing)}`}
            onClick={() => update({ pairings: pairings.toSpliced(index, 1) })}
          >
            <X />
          </button>
        </div>
      ))}
      <Picker label="Agent 1" work={work} value={first} onChange={(c) => setDraft([c, second])} />
      <Picker label="Agent 2" work={work} value={second} onChange={(c) => setDraft([first, c])} />
      <button
        type="button"
        class="button"
        disabled={pairings.length >= LIMITS.pairings}
        onClick={() => update({ pairings: [...pairings, [first, second]] })}
      >
        <Plus />
        Add to the table
      </button>
    </section>
  );
}

interface PickerProps {
  label: string;
  work: ArenaWork;
  value: Contestant;
  onChange: (value: Contestant) => void;
}

const DEPTHS = Object.fromEntries(
  Array.from({ length: LIMITS.depth }, (_, index) => [index + 1, `depth ${index + 1}`]),
);

function Picker({ label, work, value, onChange }: PickerProps): VNode {
  const players = PLAYERS.filter((player) => playsGame(player, work.game));
  return (
    <div class="picker">
      <span class="hint">{label}</span>
      <Dropdown<PlayerName>
        label={label}
        value={value.player}
        choices={Object.fromEntries(players.map((name) => [name, playerLabel(name, work.name)]))}
        onChange={(player) => onChange({ ...value, player })}
      />
      {searches(value.player) && (
        <Dropdown
          label={`Depth of ${label.toLowerCase()}`}
          value={String(value.depth)}
          choices={DEPTHS}
          onChange={(depth) => onChange({ ...value, depth: Number(depth) })}
        />
      )}
    </div>
  );
}
