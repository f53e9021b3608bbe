import { chromium } from 'playwright-core';
import { button, open, PAGES, ready, SITE } from '../../browser/site.mjs';
import { figure, percentile, printTable } from '../support.mjs';

export const summary = 'time until a page is ready, and time a step, in Chromium from the disk';

export const flags = {
  slowdown: {
    type: 'string',
    default: '4',
    help: 'N  how many times slower the processor is made',
  },
};

const VISITS = 5;
const STEPS = 20;
/** A new window is still starting its own processes, which delays even a blank page. */
const SETTLING_MS = 1000;

/** Runs in the page: from a key, or a jump along the timeline, until the frame after it. */
async function timeSteps({ count, isScrubbing }) {
  const slider = document.querySelector('[aria-label^="Current "][type=range]');
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const times = [];
  for (let step = 1; slider && step <= count; step++) {
    await painted();
    const started = performance.now();
    if (isScrubbing) {
      slider.value = Math.round((slider.max * step) / count);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    } else {
      const key = slider.value === slider.max ? 'Home' : 'ArrowRight';
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }
    await painted();
    times.push(performance.now() - started);
  }
  return times;
}

/** Runs in the page. To ask from outside would add the time of parsing Playwright's own scripts. */
function reportReadiness() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('main[data-lab]:not([aria-busy="true"])')) return;
    observer.disconnect();
    requestAnimationFrame(() => console.log(performance.now()));
  });
  observer.observe(document, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
}

async function visit(browser, { name, prepare }, rate) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.waitForTimeout(SETTLING_MS);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  await page.addInitScript(reportReadiness);
  const reporting = page.waitForEvent('console');
  await page.goto(`${SITE}#/${name === 'home' ? '' : name}`, { waitUntil: 'commit' });
  const readyMs = Number((await reporting).text());
  await prepare?.(page);
  await ready(page);
  const steps = await page.evaluate(timeSteps, { count: STEPS, isScrubbing: Boolean(prepare) });
  await page.close();
  return { readyMs, steps };
}

async function unfoldLargeTree(page) {
  await open(page, 'trees', { source: 'game', position: { moves: '', depth: 5 } });
  await button(page, 'Unfold all').click();
}

async function generateLargeMap(page) {
  await page.getByLabel('Example').selectOption('caves');
  await page.locator('.stage').getByText('512×512').waitFor();
}

export async function run(values) {
  const cases = [
    ...PAGES.map((name) => ({ title: name, name })),
    { title: 'trees, scrubbing 19,608 nodes', name: 'trees', prepare: unfoldLargeTree },
    { title: 'grid, scrubbing 512×512', name: 'grid', prepare: generateLargeMap },
  ];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const rows = [];
  try {
    for (const { title, ...lab } of cases) {
      const visits = [];
      while (visits.length < VISITS)
        visits.push(await visit(browser, lab, Number(values.slowdown)));
      const steps = visits.flatMap((one) => one.steps);
      const readyTimes = lab.prepare ? [] : visits.map(({ readyMs }) => readyMs);
      const cell = (times, percent) => (times.length ? figure(percentile(times, percent)) : '');
      rows.push([title, cell(readyTimes, 50), cell(steps, 50), cell(steps, 95)]);
    }
  } finally {
    await browser.close();
  }
  printTable(['Page', 'Ready, ms', 'A step, median', '95th percentile'], rows);
}
