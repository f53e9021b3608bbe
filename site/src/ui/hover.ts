interface HoverHandlers {
  onPointerEnter: () => void;
  onPointerLeave: (event: PointerEvent) => void;
}

/** Reports `value` while the pointer is on an element. A finger leaves it reported until the next. */
export function hovering<Value>(
  value: Value,
  onPoint: ((value: Value | null) => void) | undefined,
): HoverHandlers {
  return {
    onPointerEnter: () => onPoint?.(value),
    onPointerLeave({ pointerType }) {
      if (pointerType !== 'touch') onPoint?.(null);
    },
  };
}
