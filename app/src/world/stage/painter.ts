import {
  type Camera,
  DepthTexture,
  Fog,
  HalfFloatType,
  Matrix4,
  NearestFilter,
  type Scene,
  ShaderMaterial,
  Vector2,
  type Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import type { Surround } from '#model';
import { DAYLIGHT } from './daylight.ts';
import { SCREEN_VERTEX } from './shaders/common.ts';
import { FINISH_FRAGMENT } from './shaders/finish.ts';
import { OCCLUSION_FRAGMENT } from './shaders/occlusion.ts';

/** A draft has no ambient occlusion, reflections or smooth edges, and is drawn at a part of the canvas's size. */
export type Finish = 'fine' | { draftScale: number };

const type = HalfFloatType;
const NO_FOG = { near: 1e30, far: 2e30 };

/** Draws a scene to the canvas. Drafts and fine pictures share the scene's shaders, so changing over is free. */
export class Painter {
  private readonly fine = new WebGLRenderTarget(1, 1, { type, samples: 4, depthTexture: new DepthTexture(1, 1) });
  private readonly draft = new WebGLRenderTarget(1, 1, { type });
  private readonly occlusion = new WebGLRenderTarget(1, 1, {
    type,
    depthBuffer: false,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });
  private readonly uniforms = {
    light: { value: this.fine.texture },
    depth: { value: this.fine.depthTexture },
    occlusion: { value: this.occlusion.texture },
    projection: { value: new Matrix4() },
    cameraToWorld: { value: new Matrix4() },
    unit: { value: 1 },
    crevice: { value: DAYLIGHT.crevice },
    haze: { value: new Vector2() },
    hasWater: { value: false },
    waterHeight: { value: 0 },
  };
  private readonly occlude = this.pass(OCCLUSION_FRAGMENT);
  private readonly finishFine = this.pass(FINISH_FRAGMENT, { FINE: true });
  private readonly finishDraft = this.pass(FINISH_FRAGMENT);
  private readonly screen = new FullScreenQuad();

  constructor(private readonly renderer: WebGLRenderer) {}

  /** Returns what the scene itself cost. */
  paint(
    scene: Scene,
    camera: Camera,
    finish: Finish,
    world: { cellSize: Vector3; surround?: Surround },
  ): { calls: number; triangles: number } {
    const { renderer, uniforms } = this;
    const isFine = finish === 'fine';
    const light = isFine ? this.resize(this.fine, 1) : this.resize(this.draft, finish.draftScale);
    renderer.setRenderTarget(light);
    renderer.render(scene, camera);
    const { calls, triangles } = renderer.info.render;

    const { water = false, height = 0 } = world.surround ?? {};
    uniforms.light.value = light.texture;
    uniforms.projection.value = camera.projectionMatrix;
    uniforms.cameraToWorld.value = camera.matrixWorld;
    uniforms.unit.value = Math.min(...world.cellSize);
    const { near, far } = scene.fog instanceof Fog ? scene.fog : NO_FOG;
    uniforms.haze.value.set(near, far);
    uniforms.hasWater.value = water;
    uniforms.waterHeight.value = height;
    if (isFine) this.cover(this.resize(this.occlusion, 1 / renderer.getPixelRatio()), this.occlude);
    this.cover(null, isFine ? this.finishFine : this.finishDraft);
    return { calls, triangles };
  }

  dispose(): void {
    for (const target of [this.fine, this.draft, this.occlusion]) target.dispose();
    for (const pass of [this.occlude, this.finishFine, this.finishDraft]) pass.dispose();
  }

  private pass(fragmentShader: string, defines = {}): ShaderMaterial {
    const { uniforms } = this;
    return new ShaderMaterial({ vertexShader: SCREEN_VERTEX, fragmentShader, uniforms, defines, depthTest: false });
  }

  private resize(target: WebGLRenderTarget, scale: number): WebGLRenderTarget {
    const { x, y } = this.renderer.getDrawingBufferSize(new Vector2()).multiplyScalar(scale).ceil();
    target.setSize(x, y);
    return target;
  }

  private cover(target: WebGLRenderTarget | null, material: ShaderMaterial): void {
    this.renderer.setRenderTarget(target);
    this.screen.material = material;
    this.screen.render(this.renderer);
  }
}
