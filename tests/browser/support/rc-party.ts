// A friend in a round of RC. The server runs in real time, so their frames do too, though none is drawn.
import type { Vector } from '#wasm/rc.js';

import { patiently } from './cursors.ts';
import { type Pad, plugIn } from './pads.ts';
import type { Friend } from './party.ts';
import { Rc, type State } from './rc.ts';
import { expect } from './test.ts';

/** The arrow; the ball, from behind; a standstill; or a place. */
type Target = 'arrow' | 'goal' | 'stop' | Vector;

declare global {
  interface Window {
    /** By the index of the pad that is steered there. */
    targets?: Record<number, Target>;
  }
}

/** Runs in the page. It moves the pads' sticks and triggers by what the screen shows, as a hand would. */
function keepPlaying() {
  const slowFrames = new Map<number, number>();
  const steer = (index: number, target: Target, { panels, cars, ball }: State) => {
    const pad = window.pads.find((each) => each.index === index);
    const view = panels.findIndex((panel) => panel.pad === index);
    if (view < 0) return;
    const { place, heading, speed } = cars[view];
    const toward = ({ x, z }: Pick<Vector, 'x' | 'z'>) => {
      const turn = heading - Math.atan2(x - place.x, z - place.z);
      return Math.atan2(Math.sin(turn), Math.cos(turn));
    };
    let turn = 0;
    if (target === 'arrow') turn = panels[view].arrow ?? 0;
    else if (target === 'goal') {
      const [dx, dz] = [-ball.x, (panels[view].racer % 2 === 0 ? 13 : -13) - ball.z];
      const behind = (0.3 + 0.35 * Math.hypot(ball.x - place.x, ball.z - place.z)) / Math.hypot(dx, dz);
      turn = toward({ x: ball.x - dx * behind, z: ball.z - dz * behind });
    } else if (target !== 'stop') turn = toward(target);
    // When it is stuck, it backs away.
    const slow = slowFrames.get(index) ?? 0;
    slowFrames.set(index, Math.abs(speed) < 0.2 || slow > 60 ? (slow + 1) % 120 : 0);
    let pedal = slow > 60 ? -1 : Math.sign((Math.abs(turn) > 0.6 ? 2 : 6) - speed);
    if (target === 'stop') pedal = speed > 0.3 ? -1 : 0;
    pad.axes[0] = Math.max(-1, Math.min(1, 3 * turn * Math.sign(speed)));
    pad.buttons[7].value = Number(pedal > 0);
    pad.buttons[6].value = Number(pedal < 0);
  };
  let lastMs = performance.now();
  setInterval(() => {
    const state = window.tinkeryardState?.() as State | undefined;
    if (state?.screen === 'playing')
      for (const [index, target] of Object.entries(window.targets ?? {})) steer(Number(index), target, state);
    const nowMs = performance.now();
    window.runFrames(1, nowMs - lastMs, false);
    lastMs = nowMs;
  }, 16);
}

export class Racer extends Rc {
  readonly friend: Friend;

  /** Call before they follow the party's link. */
  static async of(friend: Friend) {
    await friend.page.addInitScript(keepPlaying);
    return new Racer(friend);
  }

  constructor(friend: Friend) {
    super(friend.park);
    this.friend = friend;
  }

  /** Of the page's state, across any change of page. */
  expectSoon<Value>(read: (state: State) => Value, timeout = patiently.timeout) {
    return expect.poll(
      () =>
        this.state()
          .then(read)
          .catch(() => undefined),
      { ...patiently, timeout },
    );
  }

  expectCars(count: number) {
    return this.expectSoon(({ racers }) => racers.length).toBe(count);
  }

  /** Each pad has its own name, so that none is taken for a second listing of another. */
  pickUp(index: number): Promise<Pad> {
    return plugIn(this.page, { index, id: `Pad ${index}` });
  }

  driveTo(targets: Record<number, Target>) {
    return this.page.evaluate((chosen) => (window.targets = chosen), targets);
  }

  names() {
    return this.friend.standings.locator('.member-name');
  }
}
