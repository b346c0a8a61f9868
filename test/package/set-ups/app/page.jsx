'use client';
import { Canvas } from '@react-three/fiber';
import { World } from 'mortise/react';
import { Suspense, useState } from 'react';

export default function Page() {
  const [world, setWorld] = useState();
  return (
    <>
      <Canvas frameloop="demand">
        <Suspense>
          <World kit="/town.json.gz" recipe={{ size: [12, 6, 12], seed: 7 }} onReady={(town) => setWorld(town.world)} />
        </Suspense>
      </Canvas>
      {world && <output>{JSON.stringify(world)}</output>}
    </>
  );
}
