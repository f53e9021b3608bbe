import type { VNode } from 'preact';

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  onChange: (value: string) => void;
}

/** For a path, a code or rolls, which the page follows as they are typed. */
export function TextField({ label, onChange, ...rest }: Props): VNode {
  return (
    <label class="field tour-field">
      <span>{label}</span>
      <input
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={2000}
        {...rest}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
