import { safeFileName } from '../files';

export const normalPageName = (image: string): string => image.replace(/(\.[^./]+)?$/, '_n$1');

/** A game puts these names in URLs as they are, where `#` and `%` would mean something else. */
export const sheetFileStem = (name: string): string => safeFileName(name, 'sprites').replace(/[#%]/g, '_');
