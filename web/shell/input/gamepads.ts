// Gamepads, read once a frame. Only the standard layout is read: another's triggers could be anything.
import { frames } from '../frames.ts';
import { Emitter, Observable } from '../observable.ts';
import type { Actions } from './actions.ts';

// In the order of the standard layout; the left stick's four directions follow the buttons.
const buttonNames = 'a b x y lb rb lt rt back start ls rs up down left right'.split(' ');
export type PadControl =
  | ('a' | 'b' | 'x' | 'y' | 'lb' | 'rb' | 'lt' | 'rt' | 'back' | 'start' | 'ls' | 'rs')
  | ('up' | 'down' | 'left' | 'right')
  | ('stickUp' | 'stickDown' | 'stickLeft' | 'stickRight');

export interface PadChange {
  pad: number;
  control: PadControl;
  /** From 0 to 1. */
  amount: number;
  before: number;
}

export const padChanges = new Emitter<PadChange>();
/** Which kinds of pad are connected; 'unsupported' if none of them can be read. */
export const padPresence = new Observable<'none' | 'standard' | 'unsupported'>('none');

const stickDeadZone = 0.14;
const triggerDeadZone = 0.05;

const beyond = (deadZone: number, value: number): number => Math.max(0, (value - deadZone) / (1 - deadZone));

function controlsOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): Record<string, number> {
  return {
    ...Object.fromEntries(
      buttonNames.map((name, index) => [name, beyond(triggerDeadZone, buttons[index]?.value ?? 0)]),
    ),
    stickLeft: beyond(stickDeadZone, -x),
    stickRight: beyond(stickDeadZone, x),
    stickUp: beyond(stickDeadZone, -y),
    stickDown: beyond(stickDeadZone, y),
  };
}

export function startGamepads(): void {
  const known = new Map<number, Record<string, number>>();
  const poll = (): void => {
    const connected = navigator.getGamepads().filter((pad) => pad !== null);
    const readable = connected.filter((pad) => pad.mapping === 'standard');
    padPresence.value = readable.length > 0 ? 'standard' : connected.length > 0 ? 'unsupported' : 'none';
    for (const { index } of readable) if (!known.has(index)) known.set(index, {});
    for (const [pad, last] of known) {
      const present = readable.find(({ index }) => index === pad);
      const now = present ? controlsOf(present) : {};
      known.set(pad, now);
      for (const control of Object.keys(present ? now : last) as PadControl[]) {
        const change = { pad, control, amount: now[control] ?? 0, before: last[control] ?? 0 };
        if (change.amount !== change.before) padChanges.emit(change);
      }
    }
  };
  // Waiting for the first pad also skips pages where the browser forbids reading them.
  addEventListener('gamepadconnected', () => frames.subscribe(poll), { once: true });
}

export function bindGamepads<Action extends string>(
  actions: Actions<Action>,
  bindings: Partial<Record<PadControl, Action>>,
  signal: AbortSignal,
): void {
  // After a clear, a control counts again only once it has been back to rest.
  const live = new Set<string>();
  const stopClearing = actions.cleared.subscribe(() => {
    live.clear();
  });
  const stopReading = padChanges.subscribe(({ pad, control, amount, before }) => {
    const action = bindings[control];
    const source = `pad ${String(pad)} ${control}`;
    if (action === undefined || !document.hasFocus()) return;
    if (before === 0) live.add(source);
    if (amount === 0) actions.release(source);
    else if (live.has(source)) actions.hold(source, action, amount);
  });
  signal.addEventListener('abort', () => {
    stopClearing();
    stopReading();
  });
}
