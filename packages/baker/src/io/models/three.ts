// All that the readers use of three.js. The build bundles it into this one file, so that the baker needs no three.js
// installed, and reads a model alike whichever version a game has.
export {
  BufferAttribute,
  BufferGeometry,
  Group,
  LoadingManager,
  Quaternion,
  ShapeUtils,
  Texture,
  Vector2,
  Vector3,
} from 'three';
export { FBXLoader } from 'three/addons/loaders/FBXLoader.js';
export { MTLLoader } from 'three/addons/loaders/MTLLoader.js';
export { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
export { TGALoader } from 'three/addons/loaders/TGALoader.js';
export { buildMesh, VOXLoader } from 'three/addons/loaders/VOXLoader.js';
export { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
