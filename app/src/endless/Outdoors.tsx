import { useFrame } from '@react-three/fiber';
import { type ReactNode, useEffect, useState } from 'react';
import { Box3, Vector3 } from 'three';
import type { EndlessObject } from '#scene';
import { DAYLIGHT } from '../world/stage/daylight.ts';
import { Lights } from '../world/stage/Lights.tsx';
import { Sky } from '../world/stage/Sky.tsx';
import { Surround } from '../world/stage/Surround.tsx';

interface OutdoorsProps {
  object: EndlessObject;
  /** How far one can see, in the world's units. */
  sight: number;
  /** The height of the plain or sea. */
  floor: number;
}

/** The sky, haze, sunlight and sea, which travel with the camera. */
export function Outdoors({ object, sight, floor }: OutdoorsProps): ReactNode {
  const [lit, setLit] = useState(new Box3(new Vector3(), new Vector3(1, 1, 1)));
  // The light moves in strides, since each move means drawing the shadows again.
  useFrame(({ camera }) => {
    const stride = sight / 6;
    const ahead = camera.localToWorld(new Vector3(0, 0, -0.4 * sight));
    const middle = ahead.setY(0).divideScalar(stride).round().multiplyScalar(stride);
    const next = new Box3().setFromCenterAndSize(middle, new Vector3(sight, 0, sight));
    if (!next.equals(lit)) setLit(next);
  });
  useEffect(() => object.dispatchEvent({ type: 'change' }), [object, lit]);
  return (
    <>
      <fog attach="fog" args={[DAYLIGHT.haze, 0.55 * sight, sight]} />
      <Sky />
      <Lights bounds={lit} />
      <Surround bounds={lit.clone().expandByScalar(sight / 2)} height={floor} color={object.table.surround?.color} />
    </>
  );
}
