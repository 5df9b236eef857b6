import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { describe, it } from 'node:test';
import { exportBackup, importBackup } from '../../../src/portal/backup.ts';
import { entry, newDevice, snapshot } from './fake-browser.js';
import { codeOfItems, codeOfPayload, codeOfText } from './written-code.js';

const item = (key, ...copies) => ({ area: 'game', id: 'words', key, copies });
const code = codeOfItems([item('a', entry(['ant', 'bée']))]);
const wrapped = (width) => code.match(new RegExp(`.{1,${width}}`, 'g'));

async function assertRefused(text, ...causes) {
  const device = newDevice();
  await assert.rejects(importBackup(text), (error) => {
    assert.equal(error.name, 'PortalError');
    assert.ok(causes.includes(error.code), `${error.code} for ${String(text).slice(0, 200)}`);
    return true;
  });
  assert.equal(device.items.size, 0);
}

describe('a mailed code', () => {
  const mailings = {
    'line breaks': wrapped(7).join('\r\n'),
    spaces: ` \t${wrapped(4).join(' \u00a0')} `,
    'plain quotes': `"${code}"`,
    'curly quotes on each line': `„${wrapped(30).join('“\n«')}»`,
    'nested replies': `> > ${wrapped(20).join('\n> > ')}`,
    'a byte-order mark': `\ufeff${code}`,
    'soft hyphens and zero-width spaces': wrapped(9).join('\u00ad\u200b'),
    'quoted-printable folding': wrapped(25).join('=\r\n'),
    'a letter around it': `My GAMES. The code:\n\n${code}\n\nTHE.END\n-- \nSent from my phone`,
    'itself quoted below': `${code}\n\n> ${wrapped(40).join('\n> ')}`,
    'UTF-16 read as UTF-8': Buffer.from(`\ufeff${code}`, 'utf16le').toString(),
  };
  for (const [name, text] of Object.entries(mailings)) {
    it(`survives ${name}`, async () => {
      const device = newDevice();
      await importBackup(text);
      const name = 'waiting-game-portal:game:words:a';
      assert.deepEqual(snapshot(device), { [name]: entry(['ant', 'bée']) });
    });
  }
});

describe('a refused code', () => {
  it('is no code at all', async () => {
    for (const text of ['', 'hello', '{"items":[]}']) await assertRefused(text, 'not-a-backup');
    for (const value of [undefined, null, 7, {}]) await assertRefused(value, 'invalid-argument');
  });

  it('is cut off at any place', async () => {
    for (let at = 'GAMES.1.'.length; at < code.length; at++) {
      await assertRefused(`${code.slice(0, at)}\nBest wishes`, 'cut-off');
    }
    await assertRefused(code.slice(30), 'cut-off');
    await assertRefused(code.slice(0, 40) + code.slice(60), 'cut-off');
  });

  it('has any one character of its checksum or payload changed', async () => {
    for (let at = code.indexOf('.', 8) + 1; at < code.length - '.END'.length; at++) {
      for (const other of [code[at] === 'a' ? 'b' : 'a', '!', 'ā']) {
        await assertRefused(code.slice(0, at) + other + code.slice(at + 1), 'altered');
      }
    }
  });

  it('is one of several', async () => {
    await assertRefused(`${code}\n${codeOfItems([])}`, 'several-codes');
  });

  it('is from a newer version', async () => {
    await assertRefused(codeOfText('{"items":[]}', 3), 'newer-version');
    await assertRefused('GAMES.3.some other layout', 'newer-version');
  });

  it('has a right checksum around wrong contents', async () => {
    const texts = ['', 'null', '{"items":{}}', '{"items":[null]}', Buffer.from([0xff])];
    const items = [{ ...item('a'), id: 'a:b' }, { ...item('a'), area: 'x' }, item('a', 'a\nb')];
    const codes = [
      ...['A', 'AAAA', '####', ''].map((payload) => codeOfPayload(payload)),
      ...texts.map((text) => codeOfText(text)),
      ...items.map((each) => codeOfItems([each])),
      codeOfItems([item('twice', '1'), item('twice', '2')]),
    ];
    for (const each of codes) await assertRefused(each, 'altered');
  });

  it('is above a limit', async () => {
    const many = (length, make) => Array.from({ length }, (_, index) => make(`${index}`));
    await assertRefused(code.padEnd(5_000_001), 'too-large');
    await assertRefused(codeOfText('{"items":[]}'.padEnd(20_000_001)), 'too-large');
    await assertRefused(codeOfItems(many(10_001, (key) => item(key, '1'))), 'too-large');
    await assertRefused(codeOfItems([item('a', ...many(1001, String))]), 'too-large');
  });
});

describe('the limits', () => {
  it('admit a code that just meets them', async () => {
    const text = JSON.stringify({ items: [item('a', entry([]))] }).padEnd(20_000_000);
    newDevice();
    assert.equal((await importBackup(codeOfText(text).padEnd(5_000_000))).other, 1);
  });

  it('stop an export that no import would take', async () => {
    newDevice({ 'game-portal:game:words:a': entry(randomBytes(3_800_000).toString('base64')) });
    await assert.rejects(exportBackup(), { code: 'too-large' });
  });
});
