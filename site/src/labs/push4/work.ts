import * as v from 'valibot';
import { oneOf, type WorkKind } from '../../shell/work/kind';
import { playFields, pushFourRules } from '../../ui/play/work';

export const LONGEST_TYPED_LINE = 200;

const dialogue = v.object({
  lines: v.optional(v.array(v.pipe(v.string(), v.maxLength(LONGEST_TYPED_LINE))), []),
  seed: playFields.seed,
});

const schema = v.object({
  ...playFields,
  rules: v.optional(pushFourRules, {}),
  view: oneOf('board', 'console'),
  /** What was typed into the console, whose game is its own. */
  dialogue: v.optional(dialogue, {}),
});

export type PushFourWork = v.InferOutput<typeof schema>;

export const PUSH_FOUR_WORK: WorkKind<PushFourWork> = { page: 'push4', schema };
