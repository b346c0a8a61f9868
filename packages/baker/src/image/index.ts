// What the 2D view and the bundled kits' scripts share with the baker. Not a public entry point.
export { largestTileWidth } from './limits.ts';
export { blankPicture, bytesOf, type Extent, type Picture, paste, scaledTo } from './picture.ts';
export { readPng, writePng } from './png.ts';
export { picturesOf } from './quads.ts';
export { Tiling } from './tiling.ts';
