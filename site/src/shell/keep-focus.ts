// Many a control goes, or is disabled, when it is pressed: "Next exercise", "Delete", "Stop".
// Someone at a keyboard would then be nowhere, and a screen reader back at the top of the page.

const nameOf = (control: Element): string =>
  control.getAttribute('aria-label') ?? control.textContent;

/** The same control drawn afresh, or else the region that held it, or else the explanation. */
function successorOf(lost: Element, ancestors: Element[]): HTMLElement | null {
  const twins = Array.from(document.querySelectorAll<HTMLElement>('main button:enabled'));
  const twin = lost.matches('button') && twins.find((other) => nameOf(other) === nameOf(lost));
  const region = ancestors.find((one) => one.isConnected && one.matches('[tabindex], dialog'));
  return twin || ((region as HTMLElement | undefined) ?? document.querySelector('.aside'));
}

function ancestorsOf({ parentElement: parent }: Element): Element[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** From now on, the keyboard's place is moved to something near by whenever it is lost. */
export function keepFocus(root: Element): void {
  let held: { control: Element; ancestors: Element[] } | undefined;
  // Watching only follows a key, so that a finger or a mouse never sees the focus move.
  addEventListener('pointerdown', () => (held = undefined), { capture: true });
  const hold = (): void => {
    const control = document.activeElement;
    held = control?.closest('main, dialog')
      ? { control, ancestors: ancestorsOf(control) }
      : undefined;
  };
  addEventListener('keydown', hold, { capture: true });
  addEventListener('keyup', hold, { capture: true });

  new MutationObserver(() => {
    if (!held || (held.control.isConnected && !held.control.matches(':disabled'))) return;
    const { control, ancestors } = held;
    const isNowhere = [document.body, control].includes(document.activeElement ?? document.body);
    if (isNowhere) successorOf(control, ancestors)?.focus({ preventScroll: true });
    hold();
  }).observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
