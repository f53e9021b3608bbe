import type { VNode } from 'preact';

interface Props {
  label: string;
  icon: VNode;
  /** Without this it looks disabled, but keeps the focus, which a disabled button would not. */
  onClick: (() => void) | undefined;
}

export function IconButton({ label, icon, onClick }: Props): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-disabled={onClick ? undefined : true}
      title={label}
      onClick={onClick}
    >
      {icon}
    </button>
  );
}
