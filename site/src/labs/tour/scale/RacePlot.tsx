import { scaleSymlog } from 'd3-scale';
import type { VNode } from 'preact';
import type { Size } from '../../../ui/geometry';
import '../../../ui/plot/plot.css';
import { percent } from '../vocabulary';

export interface Lane {
  title: string;
  /** Each seed's share above the baseline, lowest first. */
  gaps: number[];
}

const MARGIN = { left: 28, right: 28, top: 12, bottom: 58 };
const TICKS = [0, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000];

export function median(sorted: number[]): number {
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function spreadOf({ gaps }: Lane): string {
  if (gaps.length === 0) return '';
  const [best, worst] = [gaps[0], gaps[gaps.length - 1]].map(percent);
  return best === worst ? `always ${best}` : `median ${percent(median(gaps))}, ${best} to ${worst}`;
}

/** A dot for each run and a bar at the median. The scale is logarithmic, but for its start at 0. */
export function RacePlot({
  lanes,
  baseline,
  frame,
}: {
  lanes: Lane[];
  baseline: string;
  frame: Size;
}): VNode {
  const worst = Math.max(0.1, ...lanes.flatMap(({ gaps }) => gaps));
  const [right, bottom] = [frame.width - MARGIN.right, frame.height - MARGIN.bottom];
  const across = scaleSymlog([0, worst * 1.1], [MARGIN.left, right]).constant(0.01);
  const ticks: number[] = [];
  for (const tick of TICKS.filter((value) => value <= worst * 1.1)) {
    if (ticks.every((other) => across(tick) - across(other) > 44)) ticks.push(tick);
  }
  const height = (bottom - MARGIN.top) / lanes.length;
  const band = Math.min(14, height / 5);
  return (
    <svg
      class="figure plot race"
      viewBox={`0 0 ${frame.width} ${frame.height}`}
      role="img"
      aria-label={`Cost above ${baseline}. ${lanes.map((lane) => `${lane.title}: ${spreadOf(lane) || 'not run'}.`).join(' ')}`}
      data-figure
    >
      {ticks.map((tick) => (
        <g key={tick} transform={`translate(${across(tick)} 0)`}>
          <line class="grid-line" y1={MARGIN.top} y2={bottom} />
          <text class="soft" y={bottom + 20}>
            {percent(tick)}
          </text>
        </g>
      ))}
      <path class="axis-line" d={`M${MARGIN.left} ${bottom}H${right}`} />
      <text x={frame.width / 2} y={bottom + 44}>
        Cost above {baseline}
      </text>
      {lanes.map((lane, place) => {
        const { title, gaps } = lane;
        return (
          <g key={title} transform={`translate(0 ${MARGIN.top + height * (place + 0.65)})`}>
            <text class="to-start clear strong" x={MARGIN.left - 8} y={-band - 10}>
              {title}
            </text>
            <text
              class="to-end clear soft"
              x={right + 16}
              y={-band - 10}
              font-size={frame.width < 500 ? 12 : 14}
            >
              {spreadOf(lane)}
            </text>
            <line class="axis-line" x1={MARGIN.left} x2={right} />
            {gaps.map((gap, seed) => (
              <circle
                key={seed}
                class="run"
                cx={across(gap)}
                cy={band * (((seed * 0.618) % 1) * 1.6 - 0.8)}
                r={4.5}
              />
            ))}
            {gaps.length > 0 && (
              <path class="median" d={`M${across(median(gaps))} ${-band - 3}V${band + 3}`} />
            )}
          </g>
        );
      })}
    </svg>
  );
}
