import { useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useLayoutEffect, useMemo } from 'react';
import type { EndlessObject } from '#scene';
import { useMotion } from '../world/camera/useMotion.ts';
import { stopWalking, useStage } from '../world/stage/store.ts';
import { useJourney } from './store.ts';
import { Traveller } from './traveller.ts';

const CLIMB_PER_PIXEL = 1.0015;

interface TravelCameraProps {
  object: EndlessObject;
  /** How far one can see, in the world's units. */
  sight: number;
  /** Whether there is ground to land on yet. */
  isReady: boolean;
}

/** Flies or walks through an endless world, by the keys and the pointer, and keeps the journey's place up to date. */
export function TravelCamera({ object, sight, isReady }: TravelCameraProps): ReactNode {
  const { gl, invalidate } = useThree();
  const traveller = useMemo(() => new Traveller(object), [object]);
  const isWalking = useStage((stage) => stage.isWalking) && isReady;
  useMotion(traveller.camera, (seconds, wishes) => {
    const isMoving = traveller.move(seconds, wishes);
    const { place } = traveller;
    if (place.join() !== useJourney.getState().place.join()) useJourney.setState({ place });
    return isMoving;
  });

  useLayoutEffect(() => {
    traveller.place = useJourney.getState().place;
    return useJourney.subscribe(({ place }) => {
      if (place.join() === traveller.place.join()) return;
      traveller.place = place;
      stopWalking();
      invalidate();
    });
  }, [traveller, invalidate]);

  useLayoutEffect(() => {
    traveller.camera.far = sight;
    traveller.camera.updateProjectionMatrix();
    if (isWalking) return;
    const frameWorld = (): void => {
      traveller.fly(sight);
      invalidate();
    };
    frameWorld();
    useStage.setState({ frameWorld });
  }, [traveller, sight, isWalking, invalidate]);
  useEffect(() => () => useStage.setState({ frameWorld: undefined }), []);

  useEffect(() => {
    if (isWalking) traveller.land();
    invalidate();
  }, [traveller, isWalking, invalidate]);

  useEffect(() => {
    const climb = ({ deltaY }: WheelEvent): void => {
      traveller.climb(CLIMB_PER_PIXEL ** deltaY);
      invalidate();
    };
    gl.domElement.addEventListener('wheel', climb, { passive: true });
    return () => gl.domElement.removeEventListener('wheel', climb);
  }, [traveller, gl, invalidate]);
  return null;
}
