// A seeded user who does anything that a page offers, without waiting for answers.

/**
 * Runs in the page, where an action takes a fraction of the time that it does from outside. Returns
 * the texts that it entered and may expect to see again, each with the name of its field.
 */
export async function actAtRandom({ seed, count, home }) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const pick = (items) => items[below(items.length)];
  // Whoever deletes from the history asks to lose what is there.
  const deletes = (element) =>
    element.closest('dialog') && /^Delete/.test(element.ariaLabel ?? element.textContent);
  // A form behind a dialog cannot take the focus to say what it lacks, and nobody could submit it.
  const isCovered = (element) =>
    element.form &&
    [...document.querySelectorAll('dialog:modal')].some((dialog) => !dialog.contains(element));
  const usable = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (element) =>
        !element.disabled &&
        !element.readOnly &&
        element.checkVisibility() &&
        !deletes(element) &&
        !isCovered(element),
    );
  const fire = (element, ...types) => {
    for (const type of types) element.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const WORDS = ['', '0', '1', '3', '7', '-1', '2.5', '1e9', 'A', 'NC', 'ABCDE', '<b>', '"', ' ('];
  const KEYS = ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'End', 'Home', ' ', 'Escape', 'Enter'];

  const SELECT_ALL = { key: 'a', [/Mac/.test(navigator.platform) ? 'metaKey' : 'ctrlKey']: true };

  const click = (element) =>
    element.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));

  function choose(select) {
    select.value = pick([...select.options].filter((option) => !option.disabled)).value;
    fire(select, 'input', 'change');
  }

  // A move, a guess or a name in a picture is acted on and gone. A class's answers are kept apart.
  const PASSING =
    '.move-entry, .terminal, .prediction, .graph-editor, .tour-field, .large-form, .leaf-editor, .marks, .narration textarea[wrap=off], dialog';
  const entered = [];

  function textFor(field) {
    if (field.closest(PASSING) || field.type === 'number' || below(3) === 0) return pick(WORDS);
    const text = Array.from({ length: 8 }, () => pick('bdfgjkmpqvz')).join('');
    entered.push({ text, field: field.ariaLabel ?? field.labels?.[0]?.textContent });
    return `${pick(WORDS)} ${text} `;
  }

  function fill(input) {
    input.focus();
    input.select();
    fire(input, 'beforeinput');
    input.value = input.type === 'range' ? below(Number(input.max) + 1) : textFor(input);
    fire(input, 'input', 'change');
    if (below(2) === 0) input.form?.requestSubmit();
  }

  function type(editor) {
    editor.focus();
    // One whose drawer is closing takes no focus, and so no text.
    if (document.activeElement !== editor) return;
    if (below(2) === 0) editor.dispatchEvent(new KeyboardEvent('keydown', SELECT_ALL));
    document.execCommand('insertText', false, textFor(editor));
  }

  function press(target) {
    const key = pick(KEYS);
    target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
  }

  const ACTIONS = [
    [30, ':is(.toolbar, .bottom-bar, .drawer, .aside) :is(button, summary)', click],
    [20, 'main :is(button, [role=button], [type=checkbox], [type=radio])', click],
    [14, 'main select', choose],
    [10, 'main :is(textarea, input:not([type=file], [type=checkbox], [type=radio]))', fill],
    [6, '.cm-content', type],
    [20, 'body', press],
    [1, 'a[href^="#"]', click],
    [1, 'header :is(button, summary)', click],
  ].flatMap(([weight, ...action]) => Array(weight).fill(action));

  for (let done = 0; done < count;) {
    const [selector, act] = pick(ACTIONS);
    const element = pick(usable(selector));
    if (!element) continue;
    act(element);
    done++;
    const isAway = !location.hash.startsWith(`#/${home}`);
    if (isAway && below(4) === 0) location.hash = `#/${home}`;
    await new Promise((resume) => setTimeout(resume, below(20) === 0 ? 40 : 0));
  }
  return entered;
}

/** A click or a drag somewhere on the stage, with the real mouse. */
export async function dragAtRandom(page, random) {
  const somewhere = () => [30 + random() * 980, 150 + random() * 500];
  await page.mouse.move(...somewhere());
  await page.mouse.down();
  if (random() < 0.5) await page.mouse.move(...somewhere());
  await page.mouse.up();
}
