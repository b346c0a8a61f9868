// The little of gltf-pipeline that is used; it ships no types.
declare module 'gltf-pipeline' {
  const pipeline: {
    processGlb(glb: Buffer, options: object): Promise<{ glb: Buffer }>;
    glbToGltf(glb: Buffer, options: object): Promise<{ gltf: import('@gltf-transform/core').GLTF.IGLTF }>;
  };
  export default pipeline;
}
