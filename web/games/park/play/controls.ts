// Which key, button or movement does what in Park.
import type { Controls, MainModule } from '#wasm/park.js';
import { usesTouch } from '#web/shell/device.ts';
import type { Actions } from '#web/shell/input/actions.ts';
import type { PadControl } from '#web/shell/input/gamepads.ts';
import { bindKeyboard, drivingKeys, type KeyBindings } from '#web/shell/input/keyboard.ts';
import { bindMouse, mouseSource } from '#web/shell/input/mouse.ts';
import { bindGamepads } from '#web/shell/input/pad-actions.ts';

import { steeringMode } from '../settings.ts';

export type Action =
  | ('forward' | 'backward' | 'brake' | 'pause' | 'restart')
  | ('left' | 'right' | 'mouse' | 'slider' | 'padLeft' | 'padRight');

const keys: KeyBindings<Action> = {
  held: {
    ...drivingKeys,
    Space: 'brake',
  },
  anywhere: { Escape: 'pause', KeyR: 'restart' },
};

const pad: Partial<Record<PadControl, Action>> = {
  rt: 'forward',
  lt: 'backward',
  a: 'brake',
  x: 'brake',
  stickLeft: 'padLeft',
  left: 'padLeft',
  stickRight: 'padRight',
  right: 'padRight',
  start: 'pause',
  y: 'restart',
};

export function bindControls(
  actions: Actions<Action>,
  canvas: HTMLElement,
  module: MainModule,
  signal: AbortSignal,
): void {
  bindKeyboard(actions, keys, signal);
  bindGamepads(actions, pad, signal);
  bindMouse(actions, 'mouse', canvas, (offset, width) => module.mouseSteering(offset, width), signal);
  // A mouse left off centre must not steer once the player picks up a pad.
  actions.pressed.subscribe((action) => {
    if (action === 'padLeft' || action === 'padRight') actions.release(mouseSource);
  }, signal);
}

export function controlsFrom(actions: Actions<Action>): Controls {
  return {
    forward: actions.amount('forward'),
    backward: actions.amount('backward'),
    brake: actions.amount('brake') > 0,
    buttons: actions.amount('right') - actions.amount('left'),
    pad: actions.amount('padRight') - actions.amount('padLeft'),
    mouse: actions.amount('mouse'),
    slider: actions.amount('slider'),
    isPrecise: steeringMode() === 'precise',
    usesTouch: usesTouch.value,
  };
}
