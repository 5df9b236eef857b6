/** Runs in a page: all that is wrong with the layout of a board as it stands. */
export function misfits(board) {
  const SLACK = 1;
  const all = (selector) =>
    [...board.shadowRoot.querySelectorAll(selector)].filter((part) => part.getClientRects().length);
  const box = (element) => element.getBoundingClientRect();
  const textBox = (element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  const overlap = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK;
  // A line's box reaches a little beyond its letters.
  const within = (a, b, above = SLACK) =>
    Math.max(b.left - a.left, a.right - b.right) <= SLACK &&
    Math.max(b.top - a.top, a.bottom - b.bottom) <= above;
  const found = [];
  const check = (elements, what, isFine) => {
    for (const element of elements.filter((one) => !isFine(one))) {
      found.push(`${what}: ${element.ariaLabel ?? element.textContent.replace(/\s+/g, ' ')}`);
    }
  };

  const [[edge], [lid]] = [all('[part=board]'), all('[part=lid]')];
  // What scrolls may lie anywhere.
  const buttons = all('button, input').filter((one) => !one.closest('[part=sheet]'));
  const seats = all('[part~=seat]').filter((one) => !one.closest('[part=sheet]'));
  const pieces = [...buttons, ...seats, ...all('[part=turn], [part=status], [part=sheet]')];
  check(buttons, 'small', (one) => Math.min(box(one).width, box(one).height) > 43.9);
  check(pieces, 'outside', (one) => within(box(one), box(lid.contains(one) ? lid : edge)));
  // A notice is pinned over the status line.
  const isPinned = (a, b) => a.matches('[part=status]') && b.closest('[part=notice]');
  // With loaded dice, the turn's corner is a button.
  const mayOverlap = (a, b) => a.contains(b) || b.contains(a) || isPinned(a, b) || isPinned(b, a);
  check(pieces, 'overlaps', (one) =>
    pieces.every((other) => mayOverlap(one, other) || !overlap(box(one), box(other))),
  );
  check(all('[part=status]'), 'too long', (one) => within(box(one), box(one.parentElement)));
  check(all('.moves button'), 'overflows', (one) =>
    [...one.children].every((line) => !textBox(line).width || within(textBox(line), box(one), 3)),
  );
  check(all('.tools button'), 'overflows', (one) => {
    const caption = one.querySelector('b');
    return box(caption).width < 2 || within(textBox(caption), box(one), 3);
  });
  check(
    all('[part=turn] > *'),
    'cut',
    (one) => !textBox(one).width || within(textBox(one), box(lid), 3),
  );
  check(all('[part~=seat] b'), 'cut', (one) => within(textBox(one), box(one.parentElement), 3));
  check(all('[part=banner]'), 'covers a pip', (banner) =>
    all('button [part~=die] path').every((pips) => !overlap(box(banner), box(pips))),
  );
  const tools = all('.tools button');
  if (tools.length > 5) found.push(`${tools.length} tools`);
  const isBeside = (a, b) => a !== b && Math.abs(box(a).top - box(b).top) <= SLACK;
  check(tools, 'alone on a row', (one) => tools.some((other) => isBeside(one, other)));
  const middle = ({ left, right }) => (left + right) / 2;
  check(all('[part=logo] text'), 'off centre', (logo) => {
    const [circle] = all('[part=circle]').map(box);
    return (
      Math.abs(middle(box(logo)) - middle(circle)) < 0.02 * circle.width &&
      within(box(logo), circle, 9)
    );
  });
  const names = all('[part~=seat] > :first-child').map((name) => {
    const { right } = box(name.querySelector('bdi'));
    const [text] = [...name.querySelector('bdi').childNodes].filter((node) => node.nodeType === 3);
    const isCut = name.querySelector('bdi').scrollWidth > name.querySelector('bdi').clientWidth;
    const room = right - (isCut ? parseFloat(getComputedStyle(name).fontSize) : -SLACK);
    const shown = [...text.data].filter((_letter, index) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return range.getBoundingClientRect().right <= room;
    });
    const ending = name.querySelector('bdi + :not([role])');
    return shown.join('') + (ending?.dataset.seat ?? ending?.textContent ?? '');
  });
  if (new Set(names).size < names.length) found.push(`read alike: ${names}`);
  return found;
}
