/** Finds the browser that tests and benchmarks run in. */

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt } from './run.js';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'microsoft-edge-stable',
  'chrome.exe',
  'msedge.exe',
];

const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;

const USUAL_PLACES = [
  '/opt/google/chrome/chrome',
  '/opt/microsoft/msedge/msedge',
  '/snap/bin/chromium',
  ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
    (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
  ),
  ...[PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((folder) => [
      join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe'),
      join(folder, 'Microsoft', 'Edge', 'Application', 'msedge.exe'),
    ]),
];

const isRoot = process.getuid?.() === 0;

/** Flags that keep the browser off the network. It refuses to use its sandbox as root. */
export const CHROME_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** The path of the first of these commands that is on the PATH. */
export function findCommand(...commands) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findInstalled() {
  return findCommand(...COMMANDS) ?? USUAL_PLACES.find(existsSync);
}

function install() {
  if (!isRoot || !findCommand('apt-get')) return undefined;
  console.log('No Chrome, Chromium or Edge found: installing chromium with apt-get.');
  attempt('apt-get update && apt-get install -y chromium', { DEBIAN_FRONTEND: 'noninteractive' });
  return findInstalled();
}

/** The path of Chrome, Chromium or Edge. Installs one where it can, and otherwise throws. */
export function chromePath() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) {
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, and there is no such file.`);
  }
  const path = CHROME_PATH || findInstalled() || install();
  if (path) return path;
  throw new Error(
    [
      'The browser tests need Chrome, Chromium or Edge, and none was found. Install one:',
      '  Debian:   sudo apt-get install chromium',
      '  Ubuntu:   sudo snap install chromium',
      '  Fedora:   sudo dnf install chromium',
      '  macOS:    brew install --cask google-chrome',
      '  Windows:  winget install Google.Chrome',
      'or set CHROME_PATH to the browser’s executable.',
    ].join('\n'),
  );
}
