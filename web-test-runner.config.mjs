import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROME_ARGS, chromePath } from './scripts/chrome.js';

export default {
  files: 'test/browser/**/*.test.js',
  nodeResolve: true,
  // With '127.0.0.1' or 'localhost' the runner listens on every interface; this spelling does not.
  hostname: '127.1',
  port: Number(process.env.TEST_PORT ?? 8765),
  // Real key and mouse input reaches only the tab in front.
  concurrency: 1,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: chromePath(), args: CHROME_ARGS } }),
  ],
};
