import { expect, fixture, html, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { openRecord } from '../../../dist/portal.min.js';
import {
  button,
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

const show = () => fixture(html`<game-record game="dice"></game-record>`);
const textOf = (element) => element.shadowRoot.textContent.replace(/\s+/g, ' ');

/** The path that draws the first group's marks of one outcome. */
const pathOf = (element, outcome) => element.shadowRoot.querySelector(`.marks .${outcome}`);
const marksOf = (element, outcome) =>
  pathOf(element, outcome).getAttribute('d').split('M').slice(1);

describe('<game-record>', () => {
  let record;
  beforeEach(() => {
    forgetEverything();
    record = openRecord('dice');
  });
  after(forgetEverything);

  it('says that there are no games yet, and then follows the record', async () => {
    const element = await show();
    expect(textOf(element)).to.contain('No finished games yet.');
    expect(inside(element).queryByRole('button')).to.equal(null);
    ['win', 'loss', 'win', 'draw'].forEach((outcome, id) => record.add(result(`${id}`, outcome)));
    record.add(result('9', 'loss', { level: 'hard' }));
    await element.updateComplete;
    expect(textOf(element)).to.match(
      /Easy · Standard 2 won, 1 lost, 1 drawn.*Hard · Standard 0 won, 1 lost/,
    );
    expect(inside(element).getAllByRole('img', { name: /Win, Loss, Win, Draw$/ })).to.have.length(
      1,
    );
  });

  it('draws a red mark with a tick for a win, and a white one of another shape for a loss', async () => {
    ['win', 'loss', 'win'].forEach((outcome, id) => record.add(result(`${id}`, outcome)));
    const element = await show();
    const shapeOf = (mark) => mark.replace(/^[\d ]+/, '');
    const [wins, losses] = [marksOf(element, 'win'), marksOf(element, 'loss')];
    expect([wins.length, losses.length]).to.deep.equal([2, 1]);
    const cornerOf = (mark) => /^[\d ]+/.exec(mark)[0];
    expect(marksOf(element, 'tick').map(cornerOf)).to.deep.equal(wins.map(cornerOf));
    expect(shapeOf(wins[0])).not.to.equal(shapeOf(losses[0]));
    expect(getComputedStyle(pathOf(element, 'win')).fill).to.equal('rgb(213, 52, 43)');
    expect(getComputedStyle(pathOf(element, 'loss')).fill).to.equal('rgb(255, 255, 255)');
  });

  it('turns names from a game’s code into words, and leaves other names alone', async () => {
    const groups = [
      ['tenRounds', 'easy + hard', 'Easy + Hard · Ten rounds'],
      ['boxed, twoTriplets 1500, lastTurn false', '', 'Boxed, two triplets 1500, last turn: no'],
      ['zilch, ofAKind add, toxicTwos true', '', 'Zilch, of a kind add, toxic twos: yes'],
      ['iPad cup 2027', 'McKay', 'McKay · iPad cup 2027'],
    ];
    groups.forEach(([variant, level], at) =>
      record.add(result(`${at}`, 'win', { variant, level })),
    );
    const element = await show();
    for (const [, , label] of groups) inside(element).getByText(label);
    expect(record.groups()[0].variant).to.equal('tenRounds');
  });

  it('draws every one of 10,000 games, in a box that the keyboard can scroll', async () => {
    const results = Array.from({ length: 10_000 }, (_, id) => [`${id}`, 'win', id]);
    const data = [{ variant: 'standard', level: 'easy', results }];
    localStorage.setItem(
      'game-portal:record:dice:x',
      JSON.stringify({ format: 1, version: 1, data }),
    );
    const element = await show();
    expect(new Set(marksOf(element, 'win')).size).to.equal(10_000);
    expect(textOf(element)).to.contain('10,000 won');
    expect(element.offsetHeight).to.be.below(300);
    await expect(element).to.be.accessible();
  });

  it('clears only after a confirmation, and never loses focus', async () => {
    record.add(result('1'));
    const element = await show();
    const focused = () => element.shadowRoot.activeElement;
    await press(element, 'Clear record');
    expect(textOf(element)).to.contain('Remove 1 result?');
    expect(focused()).to.equal(button(element, 'Keep record'));
    expect(await keysHeard(() => sendKeys({ press: 'Escape' }))).to.deep.equal([]);
    expect(focused()).to.equal(button(element, 'Clear record'));
    expect(await keysHeard(() => sendKeys({ press: 'Escape' }))).to.deep.equal(['Escape']);
    await sendKeys({ press: 'Enter' });
    await press(element, 'Keep record');
    expect(record.has('1')).to.equal(true);

    await press(element, 'Clear record');
    await press(element, 'Yes, clear');
    expect(record.has('1')).to.equal(false);
    expect(focused().textContent).to.equal('The record was cleared.');
  });

  it('takes labels and words from its host, and keeps text as text', async () => {
    record.add(result('1', 'win', { variant: '<img src=x>' }));
    const element = await show();
    element.label = (group) => `Regeln: ${group.variant}`;
    element.messages = { clear: 'Löschen', totals: ({ win }) => `${win} gewonnen` };
    await press(element, 'Löschen');
    expect(textOf(element)).to.match(/Regeln: <img src=x> 1 gewonnen.*Keep record/);
    expect(element.shadowRoot.querySelector('img')).to.equal(null);
  });

  it('says when results are not being saved', async () => {
    const element = await show();
    element.messages = { troubles: { blocked: 'Gesperrt' } };
    fillStorage();
    record.add(result('1'));
    await element.updateComplete;
    expect(notices(element)).to.contain('storage is full');
    expect(textOf(element)).to.contain('1 won');

    localStorage.removeItem('filler');
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    await waitUntil(() => !notices(element));
    expect(Object.values(localStorage).join()).to.contain('["1","win",1]');
  });

  it('rests while removed, catches up when put back, and follows its attribute', async () => {
    const element = await show();
    const parent = element.parentNode;
    element.remove();
    record.add(result('1'));
    expect(element.isUpdatePending).to.equal(false);
    parent.append(element);
    await element.updateComplete;
    expect(textOf(element)).to.contain('1 won');
    element.setAttribute('game', 'cards');
    await element.updateComplete;
    expect(textOf(element)).to.contain('No finished games yet.');
  });

  for (const [name, style] of Object.entries(SURROUNDINGS)) {
    it(`fits 240 px and passes axe on a ${name} page`, async () => {
      record.add(result('1', 'draw', { variant: 'long'.repeat(30) }));
      const box = await fixture(
        `<div style="${style}"><game-record game="dice"></game-record></div>`,
      );
      const element = box.firstElementChild;
      for (const next of ['Clear record', 'Yes, clear', null]) {
        await expect(box).to.be.accessible();
        expect(misfits(element)).to.have.length(0);
        if (next) await press(element, next);
      }
    });
  }
});
