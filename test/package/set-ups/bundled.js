import { filesOf, readKit } from 'mortise/baker';
import { WebGLRenderer } from 'three';
import { play } from './game.js';

globalThis.play = () => play(new WebGLRenderer());

globalThis.readDraco = async () => {
  const bytes = new Uint8Array(await (await fetch('/draco.glb')).arrayBuffer());
  const json = new TextEncoder().encode('{ "modules": { "town": { "model": "draco.glb" } } }');
  const { kit, models } = await readKit(
    filesOf(
      new Map([
        ['kit.json', json],
        ['draco.glb', bytes],
      ]),
    ),
  );
  return models.getRoot().listMeshes().length > 0 && kit.modules.town.model;
};
