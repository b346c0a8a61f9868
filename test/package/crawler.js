// Plays the dungeon crawl in its page, by its keys alone. It runs the frames itself, so a slow machine changes nothing.
{
  const FRAME_MILLISECONDS = 50;
  const PATIENCE_FRAMES = 30;
  let onFrame;
  let now = performance.now();
  globalThis.requestAnimationFrame = (callback) => {
    onFrame = callback;
  };

  function hold(wishes) {
    for (const [code, isHeld] of Object.entries(wishes))
      dispatchEvent(new KeyboardEvent(isHeld ? 'keydown' : 'keyup', { code }));
  }

  /** The next thing to pick up if it is in this cell, and else the next cell on the way to it. */
  function aim({ dungeon, level, hero, keys, doors, goal }) {
    const without = doors.filter(
      ({ parent, color }) => parent && keys.some((key) => key.parent && key.color === color),
    );
    const ways = [...keys.filter(({ parent }) => parent), goal].map((prize) => ({
      prize,
      way: level.way(hero.at, prize.at, { without: without.map(({ at }) => at) }),
    }));
    const { prize, way } = ways.find(({ way }) => way);
    const next = way.find(([x, , z]) => x !== hero.at[0] || z !== hero.at[2]);
    return next ? dungeon.cell(next).center : prize.position;
  }

  /** Plays up to this many frames, or until the game stops asking for them. */
  globalThis.crawl = (frames) => {
    const { walker, hero, slimes } = game;
    let [place, waited, angle] = ['', 0, 0];
    for (let frame = 0; frame < frames && !document.querySelector('output').value.includes('escaped'); frame++) {
      waited = place === hero.at.join() ? waited + 1 : 0;
      place = hero.at.join();
      const toward = aim(game).clone().sub(walker.feet);
      // Held up by furniture or a door post, it sets off another way for a moment.
      if (waited % PATIENCE_FRAMES === 0) angle += 2.4;
      const isLost = waited > PATIENCE_FRAMES && waited % PATIENCE_FRAMES < PATIENCE_FRAMES / 4;
      const [x, z] = isLost ? [Math.cos(angle), Math.sin(angle)] : [toward.x, toward.z];
      const isThreatened = slimes.some(({ parent, position }) => parent && position.distanceTo(walker.feet) < 5);
      hold({
        ArrowRight: x > 0.3,
        ArrowLeft: x < -0.3,
        ArrowDown: z > 0.3,
        ArrowUp: z < -0.3,
        Space: isThreatened || waited > PATIENCE_FRAMES,
      });
      now += FRAME_MILLISECONDS;
      onFrame(now);
    }
  };
}
