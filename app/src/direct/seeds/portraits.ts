import {
  Color,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  NeutralToneMapping,
  NoToneMapping,
  OrthographicCamera,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Table, World } from '#model';
import { type Pieces, WorldObject } from '#scene';
import { frame as frameFlat } from '../../author/stage/figures.ts';
import { ABOVE } from '../../author/stage/flat.ts';
import { boxesOf, frame } from '../../world/camera/framing.ts';
import { DAYLIGHT } from '../../world/stage/daylight.ts';
import { surroundHeight } from '../../world/stage/extent.ts';

/** Draws small pictures of a kit's worlds, one after another: maps from above, the rest as the stage first shows them. */
export class Portraits {
  private readonly renderer = new WebGLRenderer({ antialias: true, alpha: true });
  private readonly scene = new Scene();
  private readonly plain = new Mesh(
    new PlaneGeometry().rotateX(-Math.PI / 2),
    new MeshStandardMaterial({ roughness: 0.9 }),
  );
  private readonly object: WorldObject;

  constructor(
    table: Table,
    pieces: Pieces,
    private readonly isMap: boolean,
  ) {
    this.object = new WorldObject(table, pieces);
    const sun = new DirectionalLight(DAYLIGHT.sun, DAYLIGHT.sunIntensity);
    sun.position.copy(DAYLIGHT.toSun);
    this.scene.add(
      this.object,
      this.plain,
      sun,
      new HemisphereLight(DAYLIGHT.fromSky, DAYLIGHT.fromGround, DAYLIGHT.skyIntensity),
    );
    this.plain.visible = !isMap;
    this.plain.material.color = new Color(table.surround?.color ?? DAYLIGHT.plain);
    this.plain.position.y = surroundHeight(table, pieces);
    this.renderer.toneMapping = isMap ? NoToneMapping : NeutralToneMapping;
  }

  async draw(world: World, canvas: HTMLCanvasElement, signal: AbortSignal): Promise<void> {
    await this.object.show(world, signal);
    signal.throwIfAborted();
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.ceil(side * devicePixelRatio));
    this.renderer.setSize(width, height, false);
    this.renderer.render(this.scene, this.isMap ? this.fromAbove(width / height) : this.fromAside(width / height));
    Object.assign(canvas, { width, height }).getContext('2d')?.drawImage(this.renderer.domElement, 0, 0);
  }

  dispose(): void {
    for (const part of [this.object, this.plain.geometry, this.plain.material, this.renderer]) part.dispose();
    this.renderer.forceContextLoss();
  }

  private fromAbove(aspect: number): OrthographicCamera {
    const camera = new OrthographicCamera();
    frameFlat(camera, this.object.bounds, ABOVE, aspect);
    return camera;
  }

  private fromAside(aspect: number): PerspectiveCamera {
    const reach = this.object.bounds.getSize(new Vector3()).length();
    const camera = new PerspectiveCamera(30, aspect, reach / 10, 20 * reach);
    const { position, target } = frame(camera, boxesOf(this.object), { x: 0.98, y: 0.95 });
    camera.position.copy(position);
    camera.lookAt(target);
    this.plain.scale.setScalar(20 * reach);
    return camera;
  }
}
