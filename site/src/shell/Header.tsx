import { Moon, Sun } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Page } from './page';
import { hashOf } from './router';
import { switchTheme, theme } from './theme';

function Logo(): VNode {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="7" />
      <path d="M8 24 15 3h10a4 4 0 0 1 4 4v10z" />
      <circle cx="8" cy="24" r="3.5" />
    </svg>
  );
}

export function Header({ pages, current }: { pages: Page[]; current: string }): VNode {
  const nav = useRef<HTMLElement>(null);

  // On a phone the links scroll sideways, and the current one must be in sight.
  useEffect(() => {
    const link = nav.current?.querySelector<HTMLElement>('[aria-current]');
    if (!nav.current || !link) return;
    nav.current.scrollLeft = link.offsetLeft - (nav.current.clientWidth - link.clientWidth) / 2;
  }, [current]);

  return (
    <header class="header">
      <a class="brand" href={hashOf('home')}>
        <Logo />
        <span class="wide-only">Searchlight</span>
      </a>
      <nav aria-label="Pages" ref={nav}>
        {pages.map(({ name, title }) => (
          <a key={name} href={hashOf(name)} aria-current={name === current ? 'page' : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <button
        type="button"
        class="icon-button"
        aria-label={theme.value === 'dark' ? 'Use light colours' : 'Use dark colours'}
        onClick={switchTheme}
      >
        {theme.value === 'dark' ? <Sun /> : <Moon />}
      </button>
    </header>
  );
}
