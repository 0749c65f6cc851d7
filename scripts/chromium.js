import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const DESKTOP_INSTALLS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

/** The full path of a program on PATH, if it is there. */
export function findProgram(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** An installed Chrome or Chromium. Without one, Playwright uses its own download. */
export function findChromium() {
  return process.env.CHROME_PATH ?? NAMES.map(findProgram).find(Boolean) ?? DESKTOP_INSTALLS.find(existsSync);
}

/** Software WebGL2, so that tests need no GPU and draw the same pixels everywhere. */
export function launchOptions() {
  return { executablePath: findChromium(), args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] };
}
