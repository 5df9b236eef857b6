/** `<game-backup>`: copies, saves and imports the site's backup code. */

import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { adoptStyles } from './adopt-styles.js';
import { exportBackup, importBackup } from './backup.js';
import { copyFrom } from './clipboard.js';
import { readCodeFile, saveCodeFile } from './code-file.js';
import { controlStyles } from './control-styles.js';
import { DoublePressGuard } from './double-press.js';
import { PortalError } from './errors.js';
import { type BackupMessages, backupMessages, type SomeMessages } from './messages.js';

/** Words are chosen at each drawing, so that a notice follows a change of language. */
type Wording = (words: Required<BackupMessages>) => string;

interface Notice {
  under: 'export' | 'import';
  wording: Wording;
  refused: boolean;
}

const backupStyles = css`
  .row {
    margin-top: 0.6em;
  }
  button {
    flex: 1 1 auto;
  }
  .import {
    margin-top: 1em;
    padding-top: 0.2em;
    border-top: 1px solid var(--rule);
  }
  label {
    display: block;
    margin: 0.7em 0 0.35em;
  }
  textarea {
    display: block;
    width: 100%;
    min-height: 44px;
    padding: 0.5em 0.6em;
    border: 1px solid var(--edge);
    border-radius: 0.5em;
    background: transparent;
    color: inherit;
    /* Below 16 px, iOS zooms in on a field that has focus. */
    font:
      max(16px, 0.9em) ui-monospace,
      monospace;
    resize: vertical;
    scrollbar-width: thin;
  }
`;

/** A page's shortcuts must not take what is typed. Tab goes on, for dialogs that keep focus in. */
function shieldTyping(event: KeyboardEvent): void {
  const isInField = (event.target as Element).localName === 'textarea';
  if (isInField && event.key !== 'Tab') event.stopPropagation();
}

/**
 * Lets a player take everything that the site's games have stored to another browser.
 *
 * @tagname game-backup
 * @csspart button - Each button.
 * @csspart field - The fields for codes.
 */
export class GameBackupElement extends LitElement {
  static override styles = [controlStyles, backupStyles];

  static override properties = { messages: { attribute: false } };

  /** Words in place of the English ones. */
  declare messages: SomeMessages<BackupMessages> | undefined;

  #notice: Notice | undefined;
  #code: string | undefined;
  #busy = false;

  constructor() {
    super();
    new DoublePressGuard(this);
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    for (const type of ['keydown', 'keypress', 'keyup']) {
      root.addEventListener(type, shieldTyping as EventListener);
    }
    return root;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.renderRoot as ShadowRoot, GameBackupElement.styles);
  }

  #field(id: string): HTMLTextAreaElement {
    return this.renderRoot.querySelector(`#${id}`) as HTMLTextAreaElement;
  }

  /** Runs one task at a time, so that a double press acts once, and tells how it went. */
  async #run(under: Notice['under'], task: () => Promise<Wording>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    this.#notice = this.#code = undefined;
    this.requestUpdate();
    try {
      this.#notice = { under, wording: await task(), refused: false };
    } catch (error) {
      const code = error instanceof PortalError ? error.code : 'invalid-argument';
      if (code === 'invalid-argument') throw error;
      this.#notice = { under, wording: (words) => words.refusals[code], refused: true };
    } finally {
      this.#busy = false;
      this.requestUpdate();
    }
  }

  #copy(): Promise<void> {
    return this.#run('export', async () => {
      this.#code = await exportBackup();
      this.requestUpdate();
      await this.updateComplete;
      const copied = await copyFrom(this.#field('code'));
      return (words) => (copied ? words.copied : words.copyByHand);
    });
  }

  #save(): Promise<void> {
    return this.#run('export', async () => {
      const fileName = saveCodeFile(await exportBackup());
      return (words) => words.saved(fileName);
    });
  }

  async #import(code: string): Promise<Wording> {
    const { leftOut, rivals, ...arrivals } = await importBackup(code);
    const changed = Object.values(arrivals).some(Boolean);
    return (words) => {
      const sentences = [
        changed && words.imported(arrivals),
        rivals && words.rivals(rivals),
        leftOut && words.leftOut(leftOut),
      ];
      return changed || leftOut ? sentences.filter(Boolean).join(' ') : words.nothingNew;
    };
  }

  async #importPasted(): Promise<void> {
    // An import empties the field, and what it reported is worth more than a complaint about that.
    const hasReported = this.#notice?.under === 'import' && !this.#notice.refused;
    if (hasReported && !this.#field('paste').value) return;
    await this.#run('import', async () => {
      const wording = await this.#import(this.#field('paste').value);
      this.#field('paste').value = '';
      return wording;
    });
  }

  #pickFile(): void {
    this.renderRoot.querySelector('input')?.click();
  }

  async #importFile(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await this.#run('import', async () => this.#import(await readCodeFile(file)));
    // Otherwise picking the same file again would not count as a change.
    input.value = '';
  }

  protected override render(): TemplateResult {
    const refusals = { ...backupMessages.refusals, ...this.messages?.refusals };
    const words = { ...backupMessages, ...this.messages, refusals };
    return html`
      <p>${words.intro}</p>
      <div class="row">
        <button part="button" @click=${this.#copy}>${words.copy}</button>
        <button part="button" @click=${this.#save}>${words.save}</button>
      </div>
      ${this.#codeField(words)} ${this.#noticeUnder('export', words)}
      <div class="import">
        <label for="paste">${words.paste}</label>
        <textarea
          id="paste"
          part="field"
          rows="2"
          wrap="off"
          spellcheck="false"
          autocomplete="off"
          autocapitalize="off"
        ></textarea>
        <div class="row">
          <button part="button" @click=${this.#importPasted}>${words.import}</button>
          <button part="button" @click=${this.#pickFile}>${words.pickFile}</button>
        </div>
        <input type="file" hidden @change=${this.#importFile} />
        ${this.#noticeUnder('import', words)}
      </div>
    `;
  }

  #codeField(words: BackupMessages): TemplateResult | typeof nothing {
    if (this.#code === undefined) return nothing;
    return html`
      <label for="code">${words.code}</label>
      <textarea id="code" part="field" rows="1" wrap="off" readonly .value=${this.#code}></textarea>
    `;
  }

  #noticeUnder(place: Notice['under'], words: Required<BackupMessages>): TemplateResult {
    const notice = this.#notice?.under === place ? this.#notice : undefined;
    const classes = notice?.refused ? 'notice fault' : 'notice';
    return html`<p class=${classes} role="status">${notice?.wording(words) ?? nothing}</p>`;
  }
}
