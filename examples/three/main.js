import { loadKit, Walker } from 'mortise/scene';
import * as THREE from 'three';

const LANTERNS = 5;

const status = document.querySelector('output');
const renderer = new THREE.WebGLRenderer({ canvas: document.querySelector('canvas'), antialias: true });
const camera = new THREE.PerspectiveCamera(65, 1, 0.1, 500);
const scene = new THREE.Scene();
const sun = new THREE.DirectionalLight('#ffe6bb', 2);
sun.position.set(-2, 3, 3);
scene.background = new THREE.Color('#bfe0f0');
scene.add(sun, new THREE.HemisphereLight('#cbdcfb', '#e8c6ab', 2));

const kit = await loadKit('town.json');
const town = await kit.generate(
  { size: [16, 8, 16], seed: 7 },
  { onProgress: ({ fraction }) => (status.value = `Building: ${Math.round(100 * fraction)}%`) },
);
scene.add(town);

const walker = new Walker(town);
walker.land(town.bounds.getCenter(new THREE.Vector3()).setY(0));

// Every cell that can be walked to, nearest first: a Map visits what is added to it on the way.
const start = town.cellAt(walker.eyes);
const reached = new Map([[start.at.join(), start]]);
for (const cell of reached.values()) for (const next of town.exits(cell)) reached.set(next.at.join(), next);
const cells = [...reached.values()];

const glow = new THREE.Mesh(new THREE.OctahedronGeometry(0.5), new THREE.MeshBasicMaterial({ color: '#ffc233' }));
const lanterns = new THREE.Group();
for (let count = 1; count <= LANTERNS; count++) {
  glow.position.copy(cells[Math.floor((cells.length - 1) * (count / LANTERNS) ** 2)].center);
  lanterns.add(glow.clone());
}
scene.add(lanterns);

const held = new Set();
addEventListener('keydown', ({ code }) => held.add(code));
addEventListener('keyup', ({ code }) => held.delete(code));

function fit() {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener('resize', fit);
fit();

const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  const seconds = timer.update().getDelta();
  walker.heading += 2 * seconds * (held.has('ArrowLeft') - held.has('ArrowRight'));
  walker.move(seconds, { forward: held.has('ArrowUp') - held.has('ArrowDown'), jump: held.has('Space') });
  camera.position.copy(walker.eyes);
  camera.rotation.y = walker.heading;

  lanterns.children.find(({ position }) => position.distanceTo(camera.position) < 3)?.removeFromParent();
  const here = town.cellAt(camera.position)?.at.join(', ');
  status.value = `Lanterns: ${LANTERNS - lanterns.children.length} of ${LANTERNS} · in cell ${here}`;
  renderer.render(scene, camera);
});
