export const MEGABYTE = 1024 * 1024;

/** Of a file sent in a form. A function can carry only about 4.5 MB. */
export const FILE_LIMIT = 4 * MEGABYTE;
