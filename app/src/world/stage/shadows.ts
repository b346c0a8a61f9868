import {
  DirectionalLight,
  DoubleSide,
  Mesh,
  MeshDepthMaterial,
  type MeshStandardMaterial,
  type Scene,
  type WebGLRenderer,
} from 'three';
import { lightMetal } from './metals.ts';

function suitToDaylight(mesh: Mesh): void {
  const material = mesh.material as MeshStandardMaterial;
  // Kits are full of roofs with no underside, which must cast shadows all the same.
  material.shadowSide = DoubleSide;
  lightMetal(material);
  // A bias by slope needs no normals, which flat-shaded kits leave out.
  mesh.customDepthMaterial = new MeshDepthMaterial({ polygonOffset: true, polygonOffsetFactor: 3 });
  // The cost that is shown is that of the picture, whether or not its shadows were drawn anew.
  mesh.onAfterShadow = (renderer) => renderer.info.reset();
}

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
      if (node instanceof Mesh && node.castShadow && !node.customDepthMaterial) suitToDaylight(node);
    });
  }
}
