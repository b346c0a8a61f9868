// Steps of gltf-pipeline, which have no types. Each gives back the model that it has read or changed.
declare module '@cesium/engine/Source/Scene/GltfPipeline/*.js' {
  export default function step(model: object): import('@gltf-transform/core').GLTF.IGLTF;
}
