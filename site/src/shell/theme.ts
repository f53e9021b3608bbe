import * as v from 'valibot';
import { effect, signal } from '@preact/signals';
import { oneOf } from './work/kind';
import { loadWork, saveWork } from './work/storage';

const SETTINGS = {
  page: 'settings',
  schema: v.object({ theme: oneOf('system', 'light', 'dark') }),
};

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = (): 'light' | 'dark' => (systemIsDark.matches ? 'dark' : 'light');

let choice = loadWork(SETTINGS).theme;

export const theme = signal(choice === 'system' ? systemTheme() : choice);

systemIsDark.addEventListener('change', () => {
  if (choice === 'system') theme.value = systemTheme();
});

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

/** A projector may want light on a dark system. Switching back follows the system again. */
export function switchTheme(): void {
  theme.value = theme.value === 'dark' ? 'light' : 'dark';
  choice = theme.value === systemTheme() ? 'system' : theme.value;
  saveWork(SETTINGS, { theme: choice });
}
