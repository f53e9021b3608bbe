import type { VNode } from 'preact';
import { LONGEST_TITLE } from '../work';

export function TitleField(props: {
  title: string;
  usual: string;
  onChange: (title: string) => void;
}): VNode {
  return (
    <label class="field title-field">
      <span>Title</span>
      <input
        value={props.title}
        placeholder={props.usual}
        maxLength={LONGEST_TITLE}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}
