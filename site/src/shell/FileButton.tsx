import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { classes } from './words';

interface Props {
  label?: string;
  icon?: VNode;
  accept?: string;
  multiple?: boolean;
  small?: boolean;
  /** Gets one file at least. */
  onChoose: (files: File[]) => void;
}

export function FileButton(props: Props): VNode {
  const { label = 'Open a file', icon = <FolderOpen />, accept, multiple, small } = props;
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        class={classes('button', small && 'small')}
        onClick={() => chooser.current?.click()}
      >
        {icon}
        {label}
      </button>
      <input
        ref={chooser}
        type="file"
        hidden
        {...{ accept, multiple }}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) props.onChoose([...currentTarget.files]);
          // Otherwise the same file, once mended, could not be chosen again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
