/** Puts one thing on paper, with nothing of the host's page around it. */

import { type CSSResult, render, type TemplateResult } from 'lit';

/** Some browsers start to print only after `print` has returned. */
const PRINT_MS = 1500;

/**
 * Prints from a frame of its own, which lasts as long as the dialog. It says whether printing began,
 * which a sandbox around the board may forbid without a word.
 */
export async function printAlone(
  dialog: Element,
  title: string,
  content: TemplateResult,
  styles: CSSResult[],
): Promise<boolean> {
  dialog.querySelector('iframe')?.remove();
  const frame = dialog.appendChild(dialog.ownerDocument.createElement('iframe'));
  // A frame that is not displayed prints blank in some browsers.
  frame.style.cssText = 'position:absolute;width:1px;height:1px;clip-path:inset(50%)';
  frame.inert = true;
  // A sandbox without `allow-same-origin` keeps the frame out of reach.
  if (!frame.contentDocument) return false;
  const paper = frame.contentWindow as Window & typeof globalThis;
  const sheet = new paper.CSSStyleSheet();
  sheet.replaceSync(styles.map(({ cssText }) => cssText).join(''));
  paper.document.adoptedStyleSheets = [sheet];
  paper.document.title = title;
  render(content, paper.document.body);
  return new Promise((resolve) => {
    paper.onbeforeprint = () => resolve(true);
    paper.print();
    setTimeout(resolve, PRINT_MS, false);
  });
}
