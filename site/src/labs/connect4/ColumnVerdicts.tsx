import type { VNode } from 'preact';
import type { Assessment } from '#engine/coach';
import { sharedEngines } from '../../shell/engine/pool';
import { useTask } from '../../shell/engine/use-task';
import { classes } from '../../shell/words';
import { CELL } from '../../ui/boards/Piece';
import type { Game } from '../../ui/play/use-game';
import { outlookOf } from '../../ui/play/verdicts';

type Verdicts = Partial<Record<string, Assessment>>;

const SHAPES = {
  win: 'M0-7 8 6H-8z',
  loss: 'M0 7 8-6H-8z',
  draw: 'M-7-5H7v3.5H-7zM-7 1.5H7V5H-7z',
  open: '',
};
const WORDS = { win: 'wins', loss: 'loses', draw: 'draw', open: '' };

/** Each column's exact result, filled in as the workers finish. */
export function useColumnVerdicts(game: Game): { verdicts: Verdicts; error: Error | undefined } {
  const isOn = game.work.analysis && !game.keepsPersonWaiting;
  const task = useTask<unknown, unknown, Verdicts>(
    isOn ? game.position : null,
    (_, { signal, onProgress }) => {
      let found: Verdicts = {};
      const assessing = game.state.legal.map(async (move) => {
        const verdict = await sharedEngines.call('game.assess', [{ ...game.position, move }], {
          signal,
        });
        found = { ...found, [move]: verdict };
        onProgress(found);
      });
      return Promise.all(assessing);
    },
  );
  return { verdicts: task.progress ?? {}, error: task.error };
}

export function verdictWords(verdict: Assessment | undefined): string {
  if (!verdict) return '';
  return `${WORDS[outlookOf(verdict)]}${verdict.endsIn === null ? '' : ` in ${verdict.endsIn}`}`;
}

/** Sooner wins rank higher, and later losses. */
const rankOf = (verdict: Assessment | undefined): number =>
  verdict ? verdict.value - Math.sign(verdict.value) * (verdict.endsIn ?? 0) : Infinity;

export function ColumnVerdicts({
  legal,
  verdicts,
}: {
  legal: string[];
  verdicts: Verdicts;
}): VNode {
  const bestRank = Math.max(...legal.map((move) => rankOf(verdicts[move])));
  return (
    <g class="verdicts">
      {legal.map((move) => {
        const verdict = verdicts[move];
        const outlook = verdict ? outlookOf(verdict) : 'open';
        return (
          <g
            key={move}
            class={classes('verdict', outlook, verdict && rankOf(verdict) === bestRank && 'best')}
            transform={`translate(${(Number(move) - 0.5) * CELL} -45)`}
          >
            <rect x={-29} y={-29} width={58} height={58} rx={9} />
            <path d={SHAPES[outlook]} transform="translate(0 -16)" />
            <text>
              <tspan x={0} y={6}>
                {verdict ? WORDS[outlook] : '…'}
              </tspan>
              {verdict?.endsIn && (
                <tspan class="strong" x={0} y={21}>
                  {` in ${verdict.endsIn}`}
                </tspan>
              )}
            </text>
          </g>
        );
      })}
    </g>
  );
}
