import type { VNode } from 'preact';
import { Fault, lineOf } from '../../shell/Fault';
import { randomSeed } from '../../shell/work/kind';
import type { Update } from '../../shell/work/use-work';
import { ColumnLabels } from '../../ui/boards/ColumnLabels';
import { TextEditor } from '../../ui/editor/TextEditor';
import { NumberField, PLAIN_TYPING, SeedField, Segmented, Select } from '../../ui/fields';
import { DEEPEST, MOST_CHILDREN, type TreesWork } from './work';

interface Props {
  work: TreesWork;
  update: Update<TreesWork>;
}

export function SourcePanel({ error, ...props }: Props & { error: Error | undefined }): VNode {
  const { work, update } = props;
  return (
    <>
      {work.source === 'typed' && (
        <>
          <TextEditor
            label="Tree text"
            text={work.text}
            onChange={(text) => update({ text })}
            errorLine={lineOf(error)}
          />
          <p class="hint">
            A list in brackets is a node, and a number is a leaf. Levels may be uneven, as in
            [5,[2,[7,1]]].
          </p>
        </>
      )}
      {work.source === 'random' && <RandomFields {...props} />}
      {work.source === 'game' && <PositionFields {...props} />}
      <Fault error={error} />
      {work.source !== 'game' && (
        <div class="field">
          <span>At the root</span>
          <Segmented
            label="At the root"
            value={work.root}
            choices={{ max: 'MAX', min: 'MIN' }}
            onChange={(root) => update({ root })}
          />
        </div>
      )}
    </>
  );
}

function RandomFields({ work: { random }, update }: Props): VNode {
  const change = (changes: Partial<TreesWork['random']>): void =>
    update({ random: { ...random, ...changes, edited: undefined } });
  return (
    <>
      <NumberField
        label="Depth"
        value={random.depth}
        min={1}
        max={DEEPEST}
        onChange={(depth) => change({ depth })}
      />
      <NumberField
        label="Children of a node"
        value={random.branching}
        min={1}
        max={MOST_CHILDREN}
        onChange={(branching) => change({ branching })}
      />
      <div class="row">
        <SeedField value={random.seed} onChange={(seed) => change({ seed })} />
        <button type="button" class="button" onClick={() => change({ seed: randomSeed() })}>
          Another tree
        </button>
      </div>
    </>
  );
}

const OPENINGS = {
  connect4: { moves: '4453', depth: 3 },
  push4: { moves: 'NC WA ND WB', depth: 2 },
};

function PositionFields({ work: { position }, update }: Props): VNode {
  const change = (changes: Partial<TreesWork['position']>): void =>
    update({ position: { ...position, ...changes } });
  const isFromZero = position.game === 'connect4' && position.firstColumn === '0';
  return (
    <>
      <Segmented
        label="Game"
        value={position.game}
        choices={{ connect4: 'Connect Four', push4: 'Push Four' }}
        onChange={(game) =>
          game !== position.game && change({ game, ...OPENINGS[game], played: undefined })
        }
      />
      <label class="setting">
        {isFromZero ? 'Moves so far, from 1' : 'Moves so far'}
        <input
          {...PLAIN_TYPING}
          value={position.moves}
          onInput={(event) => change({ moves: event.currentTarget.value, played: undefined })}
        />
      </label>
      <NumberField
        label="Depth"
        value={position.depth}
        min={1}
        max={DEEPEST}
        onChange={(depth) => change({ depth })}
      />
      <Select
        label="Heuristic"
        value={position.heuristic}
        choices={{ zero: 'zero', three_line: 'three_line', threats: 'threats' }}
        onChange={(heuristic) => change({ heuristic })}
      />
      {position.game === 'connect4' && (
        <ColumnLabels
          value={position.firstColumn}
          onChange={(firstColumn) => change({ firstColumn })}
        />
      )}
    </>
  );
}
