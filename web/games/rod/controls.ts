// Which key or button does what in Rod.
import type { Actions } from '#web/shell/input/actions.ts';
import { bindKeyboard, drivingKeys } from '#web/shell/input/keyboard.ts';
import { bindGamepads } from '#web/shell/input/pad-actions.ts';

export type Action =
  | ('forward' | 'backward' | 'left' | 'right' | 'lap' | 'cancel' | 'hour')
  | ('turnLeft' | 'turnRight' | 'raise' | 'lower' | 'closer' | 'further');

export function bindControls(actions: Actions<Action>, signal: AbortSignal): void {
  // They all work while the checklist has the focus, so that a builder by keyboard can drive straight off.
  const anywhere = {
    ...drivingKeys,
    KeyQ: 'turnLeft',
    KeyE: 'turnRight',
    KeyR: 'raise',
    KeyF: 'lower',
    KeyZ: 'closer',
    KeyX: 'further',
    KeyL: 'lap',
    KeyT: 'hour',
    Escape: 'cancel',
  } as const;
  bindKeyboard(actions, { held: {}, anywhere }, signal);
  bindGamepads(
    actions,
    {
      rt: 'forward',
      lt: 'backward',
      stickLeft: 'left',
      left: 'left',
      stickRight: 'right',
      right: 'right',
      lb: 'turnLeft',
      rb: 'turnRight',
      x: 'hour',
      y: 'lap',
      b: 'cancel',
    },
    signal,
  );
}
