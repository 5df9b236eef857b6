/** Runs in a page: the words on view under an element that start on one line and end on another. */
export function brokenWords(within) {
  const found = [];
  const visit = (node) => {
    if (node.matches?.('textarea, select, style, svg, .live') || node.checkVisibility?.() === false)
      return;
    for (const child of (node.shadowRoot ?? node).childNodes) visit(child);
    if (node.nodeType !== Node.TEXT_NODE) return;
    // Japanese and Chinese may break anywhere.
    for (const word of node.data.matchAll(
      /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]{2,}|\d[\d,.]*\d/gu,
    )) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const tops = [...range.getClientRects()].map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > 4) found.push(`broken: ${word[0]}`);
    }
  };
  visit(within);
  return found;
}
