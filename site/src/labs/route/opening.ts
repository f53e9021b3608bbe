import type { GraphSurvey } from '#engine/generated';
import type { Given, Intake, Offer } from '../../shell/open/intake';
import { randomId } from '../../shell/storage/database';
import { graphOffer, isSmall, likelyEnds, sizeOf, withEnds } from '../../ui/open/graph-offer';
import { withOwnGraph, withText } from './changes';
import type { RouteWork } from './work';

function largeOffer({ name, text }: Given<RouteWork>, survey: GraphSurvey): Offer<RouteWork> {
  const { nodes, edges } = survey;
  return {
    size: sizeOf(survey),
    notes: ['It is too large to draw, but it can be searched. Your own graph stays behind it.'],
    accept: ({ conventions }) => ({
      large: { id: randomId(), name: name ?? 'Pasted graph', text, nodes, edges },
      // A tree search, as many courses ask for on paper, would get nowhere at this size.
      largeSearch: { ends: likelyEnds(survey), conventions: { ...conventions, pruning: 'usual' } },
    }),
  };
}

const graph: Intake<RouteWork> = {
  kind: 'graph',
  noun: 'a graph',
  forms:
    'a list of edges or of neighbours, a matrix, a table of h for the present graph, a workbook, Python, JavaScript, JSON, Prolog, DOT, GraphML, AIspace or DIMACS',
  example: 'from,to,cost\nS,A,4\nA,G,5\nS,G,12',
  onto: ({ large, text }) => large?.text ?? text,
  async offer(given) {
    const survey = given.survey ?? (await given.call('graph.survey', [given.text]));
    if (!isSmall(survey, given.text)) return largeOffer(given, survey);
    const { text, questions } = await withEnds(given, survey);
    const shown = await graphOffer({ ...given, text });
    // An example that only gains another h keeps its conventions, as if that had been typed.
    const accept = (work: RouteWork): Partial<RouteWork> => ({
      ...withOwnGraph(work, text),
      ...withText(work, text),
    });
    return { ...shown, questions, accept };
  },
};

export const INTAKES = [graph];
