import {
  type Camera,
  DepthTexture,
  HalfFloatType,
  NearestFilter,
  type Scene,
  ShaderMaterial,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import type { WorldObject } from '#scene';
import { DAYLIGHT } from './daylight.ts';
import { FINISH_FRAGMENT, OCCLUSION_FRAGMENT, SCREEN_VERTEX } from './shaders.ts';

/** A draft has neither ambient occlusion nor smooth edges, and is drawn at a part of the canvas's size. */
export type Finish = 'fine' | { draftScale: number };

/** In cells: how far a wall darkens the ground beside it. */
const OCCLUSION_RADIUS = 0.8;

const screenPass = (fragmentShader: string, values: Record<string, unknown>): ShaderMaterial =>
  new ShaderMaterial({
    vertexShader: SCREEN_VERTEX,
    fragmentShader,
    uniforms: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])),
    depthTest: false,
  });

/** Draws a scene to the canvas. Drafts and fine pictures share their shaders, so changing between them is free. */
export class Painter {
  private readonly fine = new WebGLRenderTarget(1, 1, {
    type: HalfFloatType,
    samples: 4,
    depthTexture: new DepthTexture(1, 1),
  });
  private readonly draft = new WebGLRenderTarget(1, 1, { type: HalfFloatType });
  private readonly occlusion = new WebGLRenderTarget(1, 1, {
    type: HalfFloatType,
    depthBuffer: false,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });
  private readonly occlude = screenPass(OCCLUSION_FRAGMENT, {
    depth: this.fine.depthTexture,
    projection: null,
    radius: 1,
  });
  private readonly finish = screenPass(FINISH_FRAGMENT, {
    light: null,
    occlusion: this.occlusion.texture,
    hasOcclusion: false,
    crevice: DAYLIGHT.crevice,
  });
  private readonly screen = new FullScreenQuad();

  constructor(private readonly renderer: WebGLRenderer) {}

  /** Returns what the scene itself cost. */
  paint(scene: Scene, camera: Camera, finish: Finish, world: WorldObject): { calls: number; triangles: number } {
    const { renderer } = this;
    const isFine = finish === 'fine';
    const size = renderer.getDrawingBufferSize(new Vector2());
    const resize = (target: WebGLRenderTarget, scale: number): WebGLRenderTarget => {
      target.setSize(Math.ceil(size.x * scale), Math.ceil(size.y * scale));
      return target;
    };
    const light = isFine ? resize(this.fine, 1) : resize(this.draft, finish.draftScale);
    renderer.setRenderTarget(light);
    renderer.render(scene, camera);
    const { calls, triangles } = renderer.info.render;
    if (isFine) {
      this.occlude.uniforms.projection.value = camera.projectionMatrix;
      this.occlude.uniforms.radius.value = OCCLUSION_RADIUS * Math.min(...world.cellSize);
      this.cover(resize(this.occlusion, 1 / renderer.getPixelRatio()), this.occlude);
    }
    this.finish.uniforms.light.value = light.texture;
    this.finish.uniforms.hasOcclusion.value = isFine;
    this.cover(null, this.finish);
    return { calls, triangles };
  }

  dispose(): void {
    for (const resource of [this.fine, this.draft, this.occlusion, this.occlude, this.finish]) resource.dispose();
  }

  private cover(target: WebGLRenderTarget | null, material: ShaderMaterial): void {
    this.renderer.setRenderTarget(target);
    this.screen.material = material;
    this.screen.render(this.renderer);
  }
}
