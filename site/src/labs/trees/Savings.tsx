import type { VNode } from 'preact';
import type { Visits } from '#engine/tree';
import { thinkingEngine } from '../../shell/engine/pool';
import { useCall, type Task } from '../../shell/engine/use-task';
import { counted, grouped } from '../../shell/words';
import type { Telling } from '../../ui/Explanation';
import { HeadRow } from '../../ui/HeadRow';
import { Pane } from '../../ui/Pane';
import { LinePlot } from '../../ui/plot/LinePlot';
import type { Searched } from './use-search';

const ORDERS: (keyof Visits)[] = ['minimax', 'worst', 'given', 'best'];

export function useSavings(searched: Searched | undefined): Task<Visits[], unknown> {
  const request = searched && { ...searched.source, ...searched.search.conventions };
  return useCall(thinkingEngine, 'tree.savings', request ? [request] : null);
}

export function savingsTelling(savings: Visits[]): Telling {
  const depth = savings.length - 1;
  const { minimax, given, best, worst } = savings[depth];
  const [inOrder, atBest, atWorst] = [given, best, worst].map((count) => grouped(count));
  return {
    heading: 'What pruning buys',
    sentence:
      `To depth ${depth}, minimax visits ${counted(minimax, 'node')}. Alpha-beta finds the same value in ` +
      `${inOrder} with the moves as given, ${atBest} with the best move always first, and ${atWorst} with the worst first.`,
  };
}

export function uncounted(error: Error | undefined): Telling {
  return { heading: 'What pruning buys', sentence: error?.message ?? 'Counting…' };
}

export function SavingsPlot({ savings }: { savings: Visits[] }): VNode {
  const depth = savings.length - 1;
  const series = ORDERS.map((order) => ({
    name: order,
    points: savings.map((visits, x) => ({ x, y: visits[order] })),
  }));
  return (
    <Pane title="Minimax, and alpha-beta with the moves in the worst, the given and the best order">
      {(frame) => (
        <LinePlot
          frame={frame}
          description={savingsTelling(savings).sentence}
          x={{ title: 'Depth', domain: [0, Math.max(depth, 1)], scale: 'whole' }}
          y={{
            title: 'Nodes visited',
            domain: [1, Math.max(10, savings[depth].minimax * 1.5)],
            scale: 'log',
          }}
          series={series}
        />
      )}
    </Pane>
  );
}

export function SavingsTable({ savings }: { savings: Visits[] }): VNode {
  return (
    <table class="data-table compact">
      <HeadRow headings={['depth', ...ORDERS]} />
      <tbody>
        {savings.map((visits, depth) => (
          <tr key={depth}>
            <th scope="row">{depth}</th>
            {ORDERS.map((order) => (
              <td key={order}>{grouped(visits[order])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
