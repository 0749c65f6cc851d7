/** Names come from users' files, and must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '?');
}

/** A message of one line or more, on stderr. */
export function printNote(text: string): void {
  console.error(text.split('\n').map(printable).join('\n'));
}
