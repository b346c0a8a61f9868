import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import type { EndlessObject } from '#scene';
import { toast } from '../ui/index.ts';
import { useCamera } from '../world/camera/useCamera.ts';
import { WalkInput } from '../world/camera/walkInput.ts';
import { useStage } from '../world/stage/store.ts';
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

const stopWalking = (): void => useStage.setState({ isWalking: false });

/** Flies or walks through an endless world, by the keys and the pointer, and keeps the journey's place up to date. */
export function TravelCamera({ object, sight, isReady }: TravelCameraProps): ReactNode {
  const { gl, invalidate } = useThree();
  const traveller = useMemo(() => new Traveller(object), [object]);
  const input = useMemo(() => new WalkInput(), []);
  const isWalking = useStage((stage) => stage.isWalking) && isReady;
  const wasMoving = useRef(false);
  useCamera(traveller.camera);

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
    if (isWalking && !traveller.land()) {
      toast('There is nowhere to stand near here.', { tone: 'warning' });
      stopWalking();
    }
    invalidate();
  }, [traveller, isWalking, invalidate]);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const climb = ({ deltaY }: WheelEvent): void => {
      traveller.climb(CLIMB_PER_PIXEL ** deltaY);
      invalidate();
    };
    input.listen(gl.domElement, (x, y) => traveller.look(x, y), invalidate, signal);
    gl.domElement.addEventListener('wheel', climb, { signal, passive: true });
    return () => listening.abort();
  }, [traveller, input, gl, invalidate]);

  useFrame((_, sinceLastFrame) => {
    // After a rest, the last frame is long ago.
    wasMoving.current = traveller.move(wasMoving.current ? sinceLastFrame : 1 / 60, input);
    if (wasMoving.current) invalidate();
    const { place } = traveller;
    if (place.join() !== useJourney.getState().place.join()) useJourney.setState({ place });
  });
  return null;
}
