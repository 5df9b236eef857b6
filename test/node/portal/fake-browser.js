/** The little of a browser that the portal needs, with storage that a test can fill or block. */

import { joinPortal } from '../../../src/portal/store.ts';

/** As in a browser, `Object.keys` lists the items. `quota` counts characters. */
function fakeStorage(device) {
  const { items } = device;
  const used = () => [...items].reduce((sum, [name, text]) => sum + name.length + text.length, 0);
  const methods = {
    getItem: (name) => items.get(name) ?? null,
    removeItem: (name) => void items.delete(name),
    setItem(name, text) {
      const growth = items.has(name) ? text.length - items.get(name).length : (name + text).length;
      if (device.quota < Infinity && growth > 0 && used() + growth > device.quota) {
        throw new DOMException('No room.', 'QuotaExceededError');
      }
      items.set(name, text);
    },
  };
  device.used = used;
  return new Proxy(methods, {
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });
}

/** Loads a new page on a device: storage stays, and all that was in memory goes. */
export function loadPage(device) {
  const storage = fakeStorage(device);
  Object.defineProperty(globalThis, 'localStorage', {
    configurable: true,
    get() {
      if (device.blocked) throw new DOMException('Access is denied.', 'SecurityError');
      return storage;
    },
  });
  device.window = new EventTarget();
  for (const method of ['addEventListener', 'removeEventListener', 'dispatchEvent']) {
    globalThis[method] = device.window[method].bind(device.window);
  }
  delete globalThis[Symbol.for('game-portal')];
  return device;
}

/** Moves to a new device, whose storage holds `items`. */
export function newDevice(items = {}) {
  return loadPage({ items: new Map(Object.entries(items)), quota: Infinity, blocked: false });
}

/** Changes an item as another tab would. */
export function writeFromOtherTab(device, key, text) {
  device.items.set(key, text);
  device.window.dispatchEvent(Object.assign(new Event('storage'), { key }));
}

export function snapshot(device) {
  return Object.fromEntries(device.items);
}

export function entry(data, version = 2) {
  return JSON.stringify({ format: 1, version, data });
}

/** A game whose data is a sorted list of words. Version 1 wrote them as one string. */
export function joinWords(changes = {}) {
  return joinPortal({
    id: 'words',
    version: 2,
    check(data, version) {
      const words = version === 1 ? data.split(' ') : data;
      if (!words.every((word) => typeof word === 'string')) throw new Error('not words');
      return words;
    },
    merge: (here, incoming) => [...new Set([...here, ...incoming])].sort(),
    ...changes,
  });
}

export function result(id, changes = {}) {
  return { id, level: 'easy', variant: 'standard', outcome: 'win', at: 1000, ...changes };
}

export function resultsOf(record) {
  return record.groups().flatMap((group) => group.results);
}
