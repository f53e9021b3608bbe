import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Page } from '../../shell/page';
import { hashOf } from '../../shell/router';
import './home.css';

/** The pictures of the first row are drawn before the others are begun. */
const FIRST_ROW = 3;

export function Home({ pages }: { pages: Page[] }): VNode {
  const [drawn, setDrawn] = useState<string[]>([]);
  const noteDrawn = (name: string): void =>
    setDrawn((names) => (names.includes(name) ? names : [...names, name]));
  const isReady = drawn.length >= FIRST_ROW;

  return (
    <main class="home" data-lab="home" aria-busy={!isReady}>
      <h1>See how a computer searches.</h1>
      <p class="lead">
        Play against classical AI search, or step through it on your own problem with a reason for
        every step, all in this page and offline.
      </p>
      <ul class="cards">
        {pages.map(({ name, title, summary, Preview }, place) => (
          <li key={name} class="card" aria-busy={!drawn.includes(name)}>
            <div class="card-picture" inert>
              {(isReady || place < FIRST_ROW) && <Preview onDrawn={() => noteDrawn(name)} />}
            </div>
            <h2>
              <a href={hashOf(name)}>{title}</a>
            </h2>
            <p>{summary}</p>
          </li>
        ))}
      </ul>
    </main>
  );
}
