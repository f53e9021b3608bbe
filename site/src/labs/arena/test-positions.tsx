import type { VNode } from 'preact';
import type { ExtraExport } from '../../shell/export/ExportMenu';
import { NumberField } from '../../ui/fields';
import { withCrew } from './crew';
import type { ViewProps } from './view';
import { LIMITS, type ArenaWork } from './work';

/** A deep search of many positions may take minutes, and should not go on for nobody. */
function untilPageIsLeft(): AbortSignal {
  const leaving = new AbortController();
  addEventListener('hashchange', () => leaving.abort(), { once: true });
  return leaving.signal;
}

/** Positions with their answers, for a student's own minimax. docs/arena.md describes the file. */
export function testPositionsExport(work: ArenaWork): ExtraExport {
  const { game, testDepth: depth, testPositions: count, seed } = work;
  const question = { game, heuristic: 'three_line', depth, seed } as const;
  return {
    label: 'Test positions',
    note: 'JSON, to check your own minimax',
    extension: 'json',
    async content() {
      const positions = await withCrew(null, untilPageIsLeft(), (crew) =>
        crew('game.testPositions', { ...question, count }),
      );
      const text = JSON.stringify({ ...question, positions }, null, 2);
      return new Blob([text, '\n'], { type: 'application/json' });
    },
  };
}

export function TestPositionSettings({ work, update }: ViewProps): VNode {
  return (
    <section class="stack">
      <h3>Test positions</h3>
      <p class="hint">
        Export saves them, with each move’s value under three_line and the node counts.
      </p>
      <NumberField
        label="How many"
        value={work.testPositions}
        min={1}
        max={LIMITS.testPositions}
        onChange={(testPositions) => update({ testPositions })}
      />
      <NumberField
        label="Searched to depth"
        value={work.testDepth}
        min={1}
        max={LIMITS.testDepth}
        onChange={(testDepth) => update({ testDepth })}
      />
    </section>
  );
}
