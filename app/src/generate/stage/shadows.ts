import { DirectionalLight, DoubleSide, Mesh, MeshDepthMaterial, type Scene, type WebGLRenderer } from 'three';

/** Draws the sun's shadow map only when the world has changed, and not whenever the camera moves. */
export class Shadows {
  isStale = true;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly scene: Scene,
  ) {
    renderer.shadowMap.autoUpdate = false;
  }

  /** Readies the next picture. If there is no time to redraw stale shadows, it goes without. */
  prepare(hasTime: boolean): void {
    const { shadowMap } = this.renderer;
    shadowMap.needsUpdate = this.isStale && hasTime;
    this.isStale &&= !hasTime;
    this.scene.traverse((node) => {
      if (node instanceof DirectionalLight) {
        node.shadow.intensity = this.isStale ? 0 : 1;
        shadowMap.needsUpdate ||= !node.shadow.map;
      }
      if (node instanceof Mesh && node.castShadow) {
        // Kits are full of roofs with no underside, which must cast shadows all the same.
        node.material.shadowSide = DoubleSide;
        // A bias by slope needs no normals, which flat-shaded kits leave out.
        node.customDepthMaterial ??= new MeshDepthMaterial({ polygonOffset: true, polygonOffsetFactor: 3 });
      }
    });
  }
}
