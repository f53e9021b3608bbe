import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: '.',
  outputDir: '../../build/browser-tests',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { viewport: { width: 1366, height: 768 } },
  projects: [
    {
      name: 'chromium',
      use: { offline: true, launchOptions: { executablePath: process.env.CHROMIUM } },
    },
    // An ordinary Firefox, over WebDriver BiDi. From 1.65 on, Playwright sends it a command that it
    // does not know yet, which is why package.json holds Playwright back.
    process.env.FIREFOX && {
      name: 'firefox',
      grep: /@main/,
      use: {
        browserName: 'firefox',
        channel: 'moz-firefox',
        launchOptions: { executablePath: process.env.FIREFOX },
      },
    },
  ].filter(Boolean),
});
