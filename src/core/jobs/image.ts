export { checkImage, readImage } from '../image/read';
export { writeImage } from '../image/write';
