export { readImage } from '../image/read';
export { writeImage } from '../image/write';
