import { chromeLauncher } from '@web/test-runner-chrome';
import { launchOptions } from './scripts/chrome.js';
import { NO_ADDRESS_BAR } from './test/support/chromium.js';

/** With that cache, a busy Chromium freezes on the page that follows a test which fills storage. */
const CHROME_ARGS = ['--disable-back-forward-cache'];

export default {
  files: 'test/browser/**/*.test.js',
  nodeResolve: true,
  // With '127.0.0.1' or 'localhost' the runner listens on every interface; this spelling does not.
  hostname: '127.1',
  port: Number(process.env.TEST_PORT ?? 8765),
  // Real key and mouse input reaches only the tab in front.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 180_000 } },
  // The board's own warnings are expected wherever a test gives it bad input.
  filterBrowserLogs: ({ args }) => !/^farkle-board:|Lit is in dev mode/.test(args[0]),
  browsers: [chromeLauncher({ launchOptions: launchOptions([NO_ADDRESS_BAR, ...CHROME_ARGS]) })],
};
