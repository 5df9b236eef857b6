/** The few WebDriver commands that a game in WebKitGTK needs. Puppeteer does not drive it. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import which from 'which';
import { until } from '../support/controls.js';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function launchWebKit() {
  const path = which.sync('WebKitWebDriver', { nothrow: true });
  if (!path) throw new Error('This test needs: apt-get install webkit2gtk-driver xvfb xauth');
  const port = await freePort();
  const driver = spawn(path, ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
  process.on('exit', () => driver.kill());
  driver.unref();

  async function send(method, path, body) {
    const request = { method, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await until('WebKitWebDriver', () => send('GET', '/status').catch(() => false));
  const { sessionId, capabilities } = await send('POST', '/session', { capabilities: {} });
  const session = `/session/${sessionId}`;
  await send('POST', `${session}/window/rect`, { width: 1000, height: 900 });

  return {
    version: capabilities.browserVersion,
    goto: (url) => send('POST', `${session}/url`, { url }),
    /** Calls a function in the page. */
    evaluate: (call, ...args) =>
      send('POST', `${session}/execute/sync`, { script: `return (${call})(...arguments)`, args }),
    /** Presses the middle of an element with the real mouse. It comes from afar, so this is no double press. */
    click(element) {
      const actions = [
        { type: 'pointerMove', x: 0, y: 0 },
        { type: 'pointerMove', origin: element, x: 0, y: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return send('POST', `${session}/actions`, {
        actions: [{ type: 'pointer', id: 'mouse', actions }],
      });
    },
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session),
  };
}
