import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

interface Props {
  label: string;
  icon: VNode;
  onOpen?: () => void;
  children: (close: () => void) => ComponentChildren;
}

/** Closes what is open when a press or the focus lands outside it. */
export function useDismissal(
  root: RefObject<Element | null>,
  isOpen: boolean,
  setOpen: (isOpen: boolean) => void,
): void {
  useEffect(() => {
    if (!isOpen) return undefined;
    const closeIfOutside = (event: Event): void => {
      if (!root.current?.contains(event.target as Node)) setOpen(false);
    };
    addEventListener('pointerdown', closeIfOutside);
    addEventListener('focusin', closeIfOutside);
    return () => {
      removeEventListener('pointerdown', closeIfOutside);
      removeEventListener('focusin', closeIfOutside);
    };
  }, [root, isOpen, setOpen]);
}

/** A button with a panel above it, which Escape or a click elsewhere closes. */
export function Popover({ label, icon, onOpen, children }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useDismissal(root, isOpen, setOpen);

  const close = (): void => {
    setOpen(false);
    button.current?.focus();
  };
  const toggle = (): void => {
    if (!isOpen) onOpen?.();
    setOpen(!isOpen);
  };

  return (
    <div class="popover" ref={root} onKeyDown={(event) => event.key === 'Escape' && close()}>
      <button type="button" class="button" ref={button} aria-expanded={isOpen} onClick={toggle}>
        {icon}
        <span class="wide-only">{label}</span>
      </button>
      {isOpen && (
        <div class="popover-panel" role="group" aria-label={label}>
          {children(close)}
        </div>
      )}
    </div>
  );
}
