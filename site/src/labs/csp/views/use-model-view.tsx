import type { CspModel } from '#engine/csp-types';
import { quickEngine } from '../../../shell/engine/pool';
import { counted } from '../../../shell/words';
import { GraphPane } from '../pictures/ProblemStage';
import { withModel } from '../presets';
import { useStudy } from '../problem';
import { freshSnapshot } from '../snapshot';
import { failedView, type View, type ViewProps } from '../view';
import { sizeOf } from '../vocabulary';
import { formulationOf } from './formulations';
import { Mathematics } from './Mathematics';

const LONGEST_IN_FULL = 15;

function assignmentsOf({ variables }: CspModel): string {
  const product = variables.reduce((all, { domain }) => all * BigInt(domain.length), 1n);
  const digits = String(product).length;
  return digits > LONGEST_IN_FULL
    ? `a ${digits}-digit number of ways`
    : counted(Number(product), 'way');
}

function describe(model: CspModel): string {
  const wide = model.constraints.filter((scope) => scope.length > 2).length;
  const squares =
    wide > 0 ? ` The squares are ${counted(wide, 'constraint')} on three or more.` : '';
  return `All the rules on one pair of variables count as one constraint, an edge of the graph.${squares} The variables can be given values in ${assignmentsOf(model)}.`;
}

/** The formulation, beside its constraint graph. */
export function useModelView({ subject, work, update }: ViewProps): View | undefined {
  const { value: shown, error } = useStudy(subject, {}, async (asked, abort) => {
    const text = formulationOf(asked);
    return { text, lines: await quickEngine.call('csp.tokens', [text], abort) };
  });
  if (subject && error) return failedView(error);
  if (!subject || !shown) return undefined;

  const { text, lines } = shown;
  const canBeTyped = ['queens', 'octopi', 'australia'].includes(shown.problem.kind);
  return {
    stage: (
      <>
        <section class="csp-sheet" aria-label="Formulation" tabIndex={0}>
          <Mathematics lines={lines} />
        </section>
        <GraphPane subject={shown} snapshot={freshSnapshot(shown.model)} />
      </>
    ),
    telling: { heading: sizeOf(shown.model), sentence: describe(shown.model) },
    actions: canBeTyped && (
      <div class="row">
        <button type="button" class="button small" onClick={() => update(withModel(work, text))}>
          Copy it as your own model
        </button>
      </div>
    ),
    fileSuffix: 'model',
  };
}
