/** Copies text from the window that `from` is in, and says whether it did. */
export async function copyText(text: string, from: Element): Promise<boolean> {
  // Only the window that has focus may write, and the element may have moved to another.
  const { navigator } = from.ownerDocument.defaultView ?? window;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Pages on plain http have no `clipboard`, and frames may be refused it.
    return false;
  }
}

/** Copies a field's text, and says whether it did. If not, the text is left selected. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  if (await copyText(field.value, field)) return true;
  field.focus();
  field.select();
  return false;
}
