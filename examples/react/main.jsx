import { Canvas, useFrame } from '@react-three/fiber';
import { EndlessWorld } from 'mortise/react';
import { StrictMode, Suspense, useState } from 'react';
import { createRoot } from 'react-dom/client';

const HAZE = '#d8ecf2';
const [ALTITUDE, SPEED, SIGHT] = [34, 25, 190];
const [RING_GAP, RING_RADIUS] = [90, 5];

/** Flies the camera north, towards the side that the pointer is on, with always one ring ahead. */
function Glider({ onRing }) {
  const [ring, setRing] = useState({ x: 0, z: -RING_GAP / 2 });
  useFrame(({ camera, pointer }, seconds) => {
    const step = SPEED * Math.min(seconds, 0.5);
    camera.position.x += pointer.x * step;
    camera.position.z -= step;
    camera.rotation.z = -0.3 * pointer.x;
    if (camera.position.z > ring.z) return;
    if (Math.abs(camera.position.x - ring.x) < RING_RADIUS) onRing();
    setRing({ x: camera.position.x + 30 * Math.sin(ring.z), z: ring.z - RING_GAP });
  });
  return (
    <mesh position={[ring.x, ALTITUDE, ring.z]}>
      <torusGeometry args={[RING_RADIUS, 0.4]} />
      <meshStandardMaterial color="#ffb020" />
    </mesh>
  );
}

function Game() {
  const [isReady, setReady] = useState(false);
  const [rings, setRings] = useState(0);
  return (
    <>
      <p>
        <output>{isReady ? `Rings: ${rings}` : 'Loading'}</output> · Steer with the pointer
      </p>
      <Canvas camera={{ position: [0, ALTITUDE, 0], rotation: [-0.3, 0, 0], fov: 50, far: SIGHT }}>
        <color attach="background" args={[HAZE]} />
        <fog attach="fog" args={[HAZE, SIGHT / 2, SIGHT]} />
        <hemisphereLight args={['#cbdcfb', '#e8c6ab', 2]} />
        <directionalLight position={[-2, 3, 3]} intensity={2} />
        <Suspense>
          <EndlessWorld kit="islands.json.gz" recipe={{ seed: 7 }} radius={40} onReady={() => setReady(true)} />
        </Suspense>
        {isReady && <Glider onRing={() => setRings((count) => count + 1)} />}
      </Canvas>
    </>
  );
}

createRoot(document.querySelector('main')).render(
  <StrictMode>
    <Game />
  </StrictMode>,
);
