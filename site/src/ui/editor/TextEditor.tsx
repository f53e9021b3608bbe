import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Annotation, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './editor.css';
import { faultyLine, markFaultyLine } from './faulty-line';

const highlighting = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)', fontWeight: '600' },
  { tag: [tags.number, tags.bool], color: 'var(--solution)' },
  { tag: tags.string, color: 'var(--current)' },
  { tag: [tags.comment, tags.attributeName], color: 'var(--ink-soft)' },
]);

/** Marks a change that the page made, which need not be reported back to it. */
const fromPage = Annotation.define<boolean>();

interface Props {
  label: string;
  text: string;
  onChange: (text: string) => void;
  errorLine?: number | undefined;
  /** Read once, when the editor opens. */
  language?: Extension;
}

export function TextEditor(props: Props): VNode {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const { label, text, language = [] } = latest.current;
    const extensions = [
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      syntaxHighlighting(highlighting),
      faultyLine,
      language,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const isOwn = transactions.some((change) => !change.annotation(fromPage));
        if (docChanged && isOwn) latest.current.onChange(state.doc.toString());
      }),
    ];
    const state = EditorState.create({ doc: text, extensions });
    view.current = new EditorView({ state, parent: host.current ?? undefined });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || editor.state.doc.eq(editor.state.toText(props.text))) return;
    const changes = { from: 0, to: editor.state.doc.length, insert: props.text };
    editor.dispatch({ changes, annotations: fromPage.of(true) });
  }, [props.text]);

  useLayoutEffect(() => {
    view.current?.dispatch({ effects: markFaultyLine.of(props.errorLine ?? null) });
  }, [props.errorLine, props.text]);

  // An error that arrives while the user is elsewhere may name a line that is out of sight.
  useLayoutEffect(() => {
    const [editor, line] = [view.current, props.errorLine];
    if (!editor || editor.hasFocus || !line || line > editor.state.doc.lines) return;
    const { from } = editor.state.doc.line(line);
    editor.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: 40 }) });
  }, [props.errorLine]);

  return <div class="editor" ref={host} />;
}
