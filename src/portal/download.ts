/** Hands text to the browser as a file. */

/** Some browsers start to read a download only after the click has returned. */
const DOWNLOAD_MS = 10_000;

/** Gives the file's name. */
export function download(name: string, type: string, text: string): string {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  return name;
}
