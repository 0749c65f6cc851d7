export const LINK_PREFIX = '#view=';
