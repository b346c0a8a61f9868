import type { ThreeEvent } from '@react-three/fiber';
import { CLICK_SLACK } from '../../ui/index.ts';

/** Handles a click on the nearest thing under the pointer, unless it ends a drag of the camera. */
export const onPlainClick =
  (handle: (event: ThreeEvent<MouseEvent>) => void) =>
  (event: ThreeEvent<MouseEvent>): void => {
    event.stopPropagation();
    if (event.delta <= CLICK_SLACK) handle(event);
  };
