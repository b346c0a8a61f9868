/** The largest FBX, OBJ and `.vox` files. Their readers need many times a file's size in memory. */
export const MODEL_LIMITS = {
  fileBytes: 2 ** 27,
  /** In all the arrays of a binary FBX, unpacked. */
  fbxNumbers: 2 ** 25,
  polygonCorners: 10_000,
  /** MagicaVoxel's own limit. */
  voxelsASide: 256,
  /** Full or empty, in all the models that a `.vox` file shows. */
  voxels: 2 ** 26,
};
