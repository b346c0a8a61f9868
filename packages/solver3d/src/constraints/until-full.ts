import type { Watcher } from '../solver/index.ts';

/** These hooks, until the grid has been full. After that a wish would undo what an edit or a mend has changed on purpose. */
export function untilFull({ update, wish, reopened }: Pick<Watcher, 'update' | 'wish' | 'reopened'>): Watcher {
  let isOver = false;
  const stop = (): undefined => {
    isOver = true;
  };
  return {
    update: update && ((changed) => (isOver ? undefined : update(changed))),
    wish: wish && (() => (isOver ? undefined : wish())),
    reopened: reopened && ((boxes, cells) => (isOver ? undefined : reopened(boxes, cells))),
    review: stop,
    began: stop,
  };
}
