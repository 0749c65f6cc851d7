import { InputError } from './errors';
import { checkFileSize } from './limits';

/** Refuses what a failed download or checkout leaves under a real file's name. Every reader calls it first. */
export function refuseImpostor(bytes: Uint8Array, fileName: string): void {
  checkFileSize(fileName, bytes.length);
  if (bytes.length === 0) throw new InputError(`${fileName}: the file is empty.`);
  const start = new TextDecoder().decode(bytes.slice(0, 256)).trimStart();
  if (start.startsWith('version https://git-lfs')) {
    throw new InputError(`${fileName}: this is a Git LFS pointer, not the file itself. Run "git lfs pull" to get it.`);
  }
  if (/^<(!doctype|html|head|body|\?xml|!--)/i.test(start)) {
    throw new InputError(`${fileName}: this is an HTML or XML page, probably the error page of a failed download.`);
  }
}
