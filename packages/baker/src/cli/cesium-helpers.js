// gltf-pipeline requires all of Cesium, a globe renderer, for these few helpers. The command's bundle gives it this file.
export { default as Cartesian3 } from '@cesium/engine/Source/Core/Cartesian3.js';
export { default as Cartesian4 } from '@cesium/engine/Source/Core/Cartesian4.js';
export { default as Check } from '@cesium/engine/Source/Core/Check.js';
export { default as ComponentDatatype } from '@cesium/engine/Source/Core/ComponentDatatype.js';
export { default as clone } from '@cesium/engine/Source/Core/clone.js';
export { default as defined } from '@cesium/engine/Source/Core/defined.js';
export { default as getMagic } from '@cesium/engine/Source/Core/getMagic.js';
export { default as getStringFromTypedArray } from '@cesium/engine/Source/Core/getStringFromTypedArray.js';
export { default as isDataUri } from '@cesium/engine/Source/Core/isDataUri.js';
export { default as Matrix4 } from '@cesium/engine/Source/Core/Matrix4.js';
export { default as Quaternion } from '@cesium/engine/Source/Core/Quaternion.js';
export { default as RuntimeError } from '@cesium/engine/Source/Core/RuntimeError.js';
export { default as WebGLConstants } from '@cesium/engine/Source/Core/WebGLConstants.js';
export { default as numberOfComponentsForType } from '@cesium/engine/Source/Scene/GltfPipeline/numberOfComponentsForType.js';
