/** Hands the user a file. */
export function download(name: string, content: Uint8Array | string | Blob): void {
  const url = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content as BlobPart], { type: 'application/octet-stream' }),
  );
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  // Some browsers read the blob only once the user has answered a "save as" prompt.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Asks the user for files. Empty if they cancel. */
export function pickFiles(
  options: { accept?: string; multiple?: boolean; webkitdirectory?: boolean } = {},
): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  return new Promise((resolve) => {
    for (const type of ['change', 'cancel']) input.addEventListener(type, () => resolve([...(input.files ?? [])]));
    input.click();
  });
}
