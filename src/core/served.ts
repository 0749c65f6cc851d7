/** What `normal-lab open` tells the playground, in a script tag of this id and again whenever a file is saved. */
export const SERVED_TAG_ID = 'normal-lab-served';
export const SERVED_EVENTS_PATH = 'served/events';
export const SERVED_FILES_PATH = 'served/files/';

export interface ServedFiles {
  /** Differs for each run of the command. */
  run: string;
  /** The files given, and those that they refer to. `stamp` changes when a file does. */
  files: { name: string; stamp: string }[];
}

export const servedUrl = (name: string): string => `${SERVED_FILES_PATH}${encodeURIComponent(name)}`;
