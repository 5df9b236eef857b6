/**
 * Registers the service worker that keeps the site for use without a network, and asks the browser to
 * keep what the player has stored.
 *
 * A new version waits until the site's last tab has closed, since an open page needs the lazy parts
 * of its own version. A reload does not end that wait, so the page offers to.
 */

const WORKER = new URL('sw.js', import.meta.url).href;

/** Every open page shares a lock of the worker's name. */
async function isOnlyPage(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === WORKER).length <= 1;
}

function button(name: string, onclick: () => unknown): HTMLButtonElement {
  return Object.assign(document.createElement('button'), { textContent: name, onclick });
}

function offerUpdate(registration: ServiceWorkerRegistration): void {
  if (!registration.waiting || !registration.active || document.querySelector('.update')) return;
  const notice = Object.assign(document.createElement('div'), { className: 'update' });
  const text = document.createElement('span');
  text.setAttribute('role', 'alert');
  text.textContent = 'A new version is ready.';

  async function update(): Promise<void> {
    if (!(await isOnlyPage())) {
      text.textContent = 'Close this site’s other tabs first.';
      return;
    }
    const { waiting } = registration;
    if (!waiting) return location.reload();
    waiting.onstatechange = () => waiting.state === 'activated' && location.reload();
    waiting.postMessage({ type: 'SKIP_WAITING' });
  }

  notice.append(
    text,
    button('Update', update),
    button('Later', () => notice.remove()),
  );
  document.body.append(notice);
}

async function keepOffline(): Promise<void> {
  void navigator.locks.request(WORKER, { mode: 'shared' }, () => new Promise(() => {}));
  const registration = await navigator.serviceWorker.register(WORKER);
  const follow = (): void => {
    offerUpdate(registration);
    registration.installing?.addEventListener('statechange', () => offerUpdate(registration));
  };
  registration.addEventListener('updatefound', follow);
  follow();

  // A worker outlives its site, and would hide whatever is served at this address next.
  const { status } = await fetch(WORKER, { method: 'HEAD' });
  if (status === 404) await registration.unregister();
}

/**
 * A browser that is short of space clears the storage of sites that have not asked it not to. Firefox
 * puts that question to the player, so it waits until they have something to lose.
 */
function keepStorage(): void {
  const asking = new AbortController();
  const askIfStored = async (): Promise<void> => {
    if (!Object.keys(localStorage).some((name) => name.includes('game-portal:'))) return;
    asking.abort();
    if (!(await navigator.storage.persisted())) await navigator.storage.persist();
  };
  // A press may be what stores something, so the look comes after it.
  const look = (): unknown => setTimeout(() => void askIfStored().catch(() => {}));
  for (const type of ['load', 'click', 'farkle-change']) {
    addEventListener(type, look, { signal: asking.signal });
  }
}

if (isSecureContext) keepStorage();

// After the load, so that the board has the network first. Plain http: has no service workers, and
// a browser may refuse one or be offline: the site then works as it is.
if (isSecureContext) addEventListener('load', () => void keepOffline().catch(() => {}));
