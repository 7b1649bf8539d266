// Which key or button does what in RC. The keyboard and the touch screen are one controller, and each pad another.
// While two share the keyboard, its right side is a pad.
import type { Controls } from '#wasm/rc.js';
import { Actions } from '#web/shell/input/actions.ts';
import { type Pad, type PadControl, plugIn, type VirtualPad } from '#web/shell/input/gamepads.ts';
import { bindKeyboard, drivingKeys, isIn, type KeyBindings } from '#web/shell/input/keyboard.ts';
import { bindGamepads } from '#web/shell/input/pad-actions.ts';
import type { CalibrationStep } from '#web/shell/input/pad-calibration.ts';
import { Emitter, Observable } from '#web/shell/observable.ts';

export type Action = 'forward' | 'backward' | 'left' | 'right' | 'handbrake' | 'recover' | 'restart' | 'pause' | 'mute';

const keys: KeyBindings<Action> = {
  held: { ...drivingKeys, Space: 'handbrake', KeyR: 'recover', Backspace: 'restart', Escape: 'pause' },
  anywhere: { KeyM: 'mute' },
};

const rightSideKeys: KeyBindings<Action> = {
  held: {
    ArrowUp: 'forward',
    ArrowDown: 'backward',
    ArrowLeft: 'left',
    ArrowRight: 'right',
    ShiftRight: 'handbrake',
    Enter: 'recover',
  },
  anywhere: {},
};

/** The index of the pad that the keyboard's right side becomes. */
export const rightSidePad = 99;
/** Defined while two share the keyboard. */
export const rightSide = new Observable<VirtualPad | undefined>(undefined);

export function shareKeyboard(isShared: boolean): void {
  rightSide.value?.unplug();
  rightSide.value = isShared ? plugIn({ index: rightSidePad, name: 'Arrow keys', layout: 'keys' }) : undefined;
}

function bindRightSide(actions: Actions<Action>, signal: AbortSignal): void {
  bindKeyboard(actions, rightSideKeys, signal);
  // The Enter that chooses Resume must not also recover the car.
  const forgetChoice = (event: KeyboardEvent): void => {
    if (isIn(event, 'dialog, [data-menu]')) actions.release('Enter');
  };
  addEventListener('keydown', forgetChoice, { signal });
}

const buttons: Partial<Record<PadControl, Action>> = {
  rt: 'forward',
  a: 'forward',
  lt: 'backward',
  b: 'backward',
  stickLeft: 'left',
  left: 'left',
  stickRight: 'right',
  right: 'right',
  x: 'handbrake',
  y: 'recover',
  back: 'restart',
  start: 'pause',
};

export const calibrationSteps: CalibrationStep[] = [
  { control: 'rt', prompt: 'Accelerate' },
  { control: 'lt', prompt: 'Brake and reverse' },
  { control: 'stickLeft', prompt: 'Steer left' },
  { control: 'stickRight', prompt: 'Steer right' },
  { control: 'x', prompt: 'Handbrake' },
  { control: 'y', prompt: 'Recover' },
  { control: 'start', prompt: 'Pause' },
];

export class Controllers {
  readonly keyboard = new Actions<Action>();
  readonly pressed = new Emitter<Action>();

  readonly #keyboardIndex: number;
  readonly #keys = structuredClone(keys);
  readonly #pads = new Map<Pad, { actions: Actions<Action>; binding: AbortController }>();

  constructor(keyboardIndex: number) {
    this.#keyboardIndex = keyboardIndex;
    this.#relayPresses(this.keyboard);
  }

  listen(signal: AbortSignal): void {
    bindKeyboard(this.keyboard, this.#keys, signal);
    signal.addEventListener('abort', () => {
      this.follow([]);
    });
  }

  follow(pads: Pad[]): void {
    for (const [pad, { binding }] of this.#pads) {
      if (pads.includes(pad)) continue;
      binding.abort();
      this.#pads.delete(pad);
    }
    for (const pad of pads.filter((candidate) => !this.#pads.has(candidate))) {
      const [actions, binding] = [new Actions<Action>(), new AbortController()];
      if (pad.layout === 'keys') bindRightSide(actions, binding.signal);
      else bindGamepads(actions, buttons, binding.signal, pad.index);
      this.#relayPresses(actions);
      this.#pads.set(pad, { actions, binding });
    }
    const isShared = pads.some(({ layout }) => layout === 'keys');
    for (const code in rightSideKeys.held) this.#keys.held[code] = isShared ? undefined : keys.held[code];
  }

  read(): Controls[] {
    return this.#all().map(([controller, actions]) => ({
      controller,
      forward: actions.amount('forward'),
      backward: actions.amount('backward'),
      steer: actions.amount('right') - actions.amount('left'),
      handbrake: actions.amount('handbrake') > 0,
      recover: actions.amount('recover') > 0,
    }));
  }

  markSeen(): void {
    for (const [, actions] of this.#all()) actions.markSeen();
  }

  #all(): [number, Actions<Action>][] {
    const pads = [...this.#pads].map(([{ index }, { actions }]): [number, Actions<Action>] => [index, actions]);
    return [[this.#keyboardIndex, this.keyboard], ...pads];
  }

  #relayPresses(actions: Actions<Action>): void {
    actions.pressed.subscribe((action) => {
      this.pressed.emit(action);
    });
  }
}
