import { expect, fixture, html, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { exportBackup, importBackup, joinPortal, openRecord } from '../../../dist/portal.min.js';
import {
  fillStorage,
  forgetEverything,
  inside,
  keysHeard,
  misfits,
  notices,
  press,
  result,
  SURROUNDINGS,
} from './page.js';

const show = () => fixture(html`<game-backup></game-backup>`);
const field = (element, name) => inside(element).getByRole('textbox', { name });

async function noticeAfter(element, name) {
  await press(element, name);
  await waitUntil(() => notices(element), 'no notice', { timeout: 10_000 });
  return notices(element);
}

function paste(element, text) {
  field(element, /^Paste a code/).focus();
  document.execCommand('insertText', false, text);
}

const CARDS = { id: 'cards', version: 1, check: (data) => data, merge: (here) => here };

describe('<game-backup>', () => {
  let code;
  beforeEach(async () => {
    forgetEverything();
    ['1', '2'].forEach((id) => openRecord('dice').add(result(id)));
    joinPortal(CARDS).write('hand', [7]);
    code = await exportBackup();
    forgetEverything();
  });
  after(forgetEverything);

  it('imports a pasted code, says what came in, and then that nothing is new', async () => {
    joinPortal({ ...CARDS, describe: () => ({ games: 1, settings: 1 }) });
    const element = await show();
    paste(element, `> ${code.slice(0, 50)}\n> ${code.slice(50)}`);
    expect(await noticeAfter(element, 'Import code')).to.equal(
      'Imported 2 finished games, 1 unfinished game and 1 setting.',
    );
    expect(openRecord('dice').has('2')).to.equal(true);
    paste(element, code);
    expect(await noticeAfter(element, 'Import code')).to.contain('nothing new');
  });

  it('mentions a game that was left out, also beside a host’s own summary', async () => {
    joinPortal({ ...CARDS, leavesOut: () => true }).write('hand', [8]);
    const element = await show();
    element.messages = { imported: (counts) => `${Object.keys(counts).length} Zahlen.` };
    paste(element, code);
    expect(await noticeAfter(element, 'Import code')).to.match(
      /^5 Zahlen\. 1 unfinished game was left out, because you are in the middle of another here\./,
    );
    element.messages = { leftOut: (count) => `Ausgelassen: ${count}.` };
    paste(element, code);
    expect(await noticeAfter(element, 'Import code')).to.equal('Ausgelassen: 1.');
  });

  it('keeps what is typed from its host’s shortcuts, but not Tab or a button’s keys', async () => {
    const element = await show();
    field(element, /^Paste a code/).focus();
    const heard = await keysHeard(async () => {
      for (const press of ['k', '/', 'Escape', 'Tab', 'x']) await sendKeys({ press });
    });
    expect(heard).to.deep.equal(['Tab', 'x']);
    expect(field(element, /^Paste a code/).value).to.equal('k/');
  });

  it('shows the code that it copies', async () => {
    await importBackup(code);
    const element = await show();
    expect(await noticeAfter(element, 'Copy code')).to.equal('The code was copied.');
    expect(field(element, 'Your backup code').value).to.equal(await exportBackup());
  });

  it('says why a code is refused, in the host’s words, and keeps the text', async () => {
    const element = await show();
    element.messages = { refusals: { 'cut-off': 'Unvollständig' } };
    expect(await noticeAfter(element, 'Import code')).to.contain('No backup code was found');
    paste(element, code.slice(0, 40));
    expect(await noticeAfter(element, 'Import code')).to.equal('Unvollständig');
    expect(field(element, /^Paste a code/).value).to.equal(code.slice(0, 40));
    expect(localStorage.length).to.equal(0);
  });

  it('imports nothing when the browser’s storage fills up half way', async () => {
    localStorage.setItem('room', 'x'.repeat(100));
    fillStorage();
    localStorage.removeItem('room');
    const element = await show();
    paste(element, code);
    expect(await noticeAfter(element, 'Import code')).to.contain('too full');
    expect(Object.keys(localStorage)).to.deep.equal(['filler']);
  });

  for (const [name, style] of Object.entries(SURROUNDINGS)) {
    it(`fits 240 px and passes axe on a ${name} page`, async () => {
      const box = await fixture(`<div style="${style}"><game-backup></game-backup></div>`);
      const element = box.firstElementChild;
      for (const next of ['Copy code', 'Import code']) {
        await noticeAfter(element, next);
        await expect(box).to.be.accessible();
        expect(misfits(element)).to.have.length(0);
      }
    });
  }
});

describe('a second copy of the portal on the page', () => {
  beforeEach(forgetEverything);
  after(forgetEverything);

  const loadCopy = () => import('../../../dist/portal.min.js?second');

  it('merges an import through the games that joined the first', async () => {
    const copy = await loadCopy();
    expect(copy.joinPortal).not.to.equal(joinPortal);
    const store = joinPortal({ ...CARDS, merge: (here, incoming) => Math.max(here, incoming) });
    store.write('best', 9);
    const code = await exportBackup();
    store.write('best', 3);
    const heard = [];
    const unsubscribe = store.subscribe((key) => heard.push(key));
    await copy.importBackup(code);
    unsubscribe();
    expect(heard).to.deep.equal(['best']);
    expect(JSON.parse(localStorage.getItem('game-portal:game:cards:best')).data).to.equal(9);
  });

  it('shares what could only be kept in memory', async () => {
    const copy = await loadCopy();
    fillStorage();
    openRecord('dice').add(result('1'));
    expect(copy.openRecord('dice').has('1')).to.equal(true);
    expect(copy.openRecord('dice').trouble()).to.equal('full');
  });
});
