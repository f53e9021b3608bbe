import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';

export const markFaultyLine = StateEffect.define<number | null>();

const MARK = Decoration.line({ class: 'faulty-line' });

/** Tints the line that an error names. */
export const faultyLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const effect = effects.find((candidate) => candidate.is(markFaultyLine));
    if (!effect) return marks.map(changes);
    const line = effect.value;
    if (line === null || line < 1 || line > newDoc.lines) return Decoration.none;
    return Decoration.set(MARK.range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});
