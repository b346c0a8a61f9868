// What the 2D view and the bundled kits' scripts share with the baker. Not a public entry point.

export { Tiling } from './export/tiling.ts';
export { picturesOf } from './io/gltf/quads.ts';
export { largestTileWidth } from './io/image/limits.ts';
export { blankPicture, bytesOf, type Extent, type Picture, paste, scaledTo } from './io/image/picture.ts';
export { readPng, writePng } from './io/image/png.ts';
