import * as v from 'valibot';
import { oneOf, type WorkKind } from '../../shell/work/kind';
import { playFields } from '../../ui/play/work';

const rules = v.object({
  bothFours: oneOf('draw', 'mover', 'opponent'),
  repetition: v.optional(v.boolean(), true),
});

const schema = v.object({ ...playFields, rules: v.optional(rules, {}) });

export type PushFourWork = v.InferOutput<typeof schema>;

export const PUSH_FOUR_WORK: WorkKind<PushFourWork> = { page: 'push4', schema };
