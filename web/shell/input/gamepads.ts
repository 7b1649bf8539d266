// Gamepads, read once a frame. One that has no standard layout is read only as its owner has taught: its
// triggers could be anything.
import { frames } from '../frames.ts';
import { Emitter, Observable } from '../observable.ts';
import type { Actions } from './actions.ts';
import { amountOf, layoutOf, loadLayouts, readingsOf } from './pad-layouts.ts';

// In the order of the standard layout; the left stick's four directions follow the buttons.
const buttonNames = 'a b x y lb rb lt rt back start ls rs up down left right'.split(' ');
export type PadControl =
  | ('a' | 'b' | 'x' | 'y' | 'lb' | 'rb' | 'lt' | 'rt' | 'back' | 'start' | 'ls' | 'rs')
  | ('up' | 'down' | 'left' | 'right')
  | ('stickUp' | 'stickDown' | 'stickLeft' | 'stickRight')
  // A taught pad has few controls, so one of them also works menus, as A does.
  | 'choose';

export interface PadChange {
  pad: number;
  control: PadControl;
  /** From 0 to 1. */
  amount: number;
  before: number;
}

export const padChanges = new Emitter<PadChange>();

export interface Pad {
  /** The browser's. There may be gaps. */
  index: number;
  /** Differs from that of any pad that had the index before. */
  connection: number;
  name: string;
  layout: 'standard' | 'taught' | 'unknown';
}

/** By index. It changes before the controls of that frame are reported. */
export const pads = new Observable<Pad[]>([]);
export const arePadsBlocked = new Observable(false);
/** Which kinds of pad are connected; 'unsupported' if none of them can be read. */
export const padPresence = new Observable<'none' | 'standard' | 'unsupported'>('none');

const stickDeadZone = 0.15;
const triggerDeadZone = 0.05;

type Amounts = Partial<Record<string, number>>;

function layoutKindOf(pad: Gamepad): Pad['layout'] {
  if (pad.mapping === 'standard') return 'standard';
  return layoutOf(pad.id) ? 'taught' : 'unknown';
}

function rawAmountsOf(pad: Gamepad): [string, number][] {
  if (pad.mapping !== 'standard') {
    const readings = readingsOf(pad);
    return (layoutOf(pad.id) ?? []).map((wiring) => [wiring.control, amountOf(wiring, readings)]);
  }
  const [x = 0, y = 0] = pad.axes;
  return [
    ...buttonNames.map((name, index): [string, number] => [name, pad.buttons[index]?.value ?? 0]),
    ...Object.entries({ stickLeft: -x, stickRight: x, stickUp: -y, stickDown: y }),
  ];
}

function amountsOf(pad: Gamepad): Amounts {
  const amounts: Amounts = {};
  for (const [control, value] of rawAmountsOf(pad)) {
    const deadZone = control.startsWith('stick') ? stickDeadZone : triggerDeadZone;
    amounts[control] = Math.max(0, (value - deadZone) / (1 - deadZone));
  }
  return amounts;
}

let connected: Gamepad[] = [];

/** As it was at this frame's poll. */
export const gamepadAt = (index: number): Gamepad | undefined => connected.find((pad) => pad.index === index);

function connectedPads(): Gamepad[] {
  try {
    return navigator
      .getGamepads()
      .filter((pad) => pad !== null)
      .sort((a, b) => a.index - b.index);
  } catch {
    // The browser has no such call, or a policy forbids it to this page.
    arePadsBlocked.value = true;
    return [];
  }
}

const lastAmounts = new Map<number, Amounts>();

function report(pad: number, now: Amounts): void {
  const last = lastAmounts.get(pad) ?? {};
  lastAmounts.set(pad, now);
  for (const control of Object.keys({ ...last, ...now }) as PadControl[]) {
    const change = { pad, control, amount: now[control] ?? 0, before: last[control] ?? 0 };
    if (change.amount !== change.before) padChanges.emit(change);
  }
}

export function startGamepads(): void {
  let connections = 0;
  // A pad can give way to its twin between two polls.
  const unplugged = new Set<number>();
  addEventListener('gamepaddisconnected', ({ gamepad }) => unplugged.add(gamepad.index));

  const identify = (pad: Gamepad): Pad => {
    const { index, id: name } = pad;
    const layout = layoutKindOf(pad);
    const known = pads.value.find((old) => old.index === index && old.name === name && old.layout === layout);
    return known && !unplugged.has(index) ? known : { index, connection: ++connections, name, layout };
  };
  const describe = ({ index, name, layout }: Pad): string =>
    `pad ${String(index)}, ${JSON.stringify(name)}, ${layout} layout`;

  loadLayouts();
  frames.subscribe(() => {
    if (arePadsBlocked.value) return;
    connected = connectedPads();
    const now = connected.map(identify);
    unplugged.clear();
    const gone = pads.value.filter((pad) => !now.includes(pad));
    const come = now.filter((pad) => !pads.value.includes(pad));
    for (const pad of gone) {
      console.info('[controllers] disconnected:', describe(pad));
      report(pad.index, {});
    }
    for (const pad of come) console.info('[controllers] connected:', describe(pad));
    if (gone.length + come.length > 0) pads.value = now;
    const isAnyReadable = now.some(({ layout }) => layout !== 'unknown');
    padPresence.value = isAnyReadable ? 'standard' : now.length > 0 ? 'unsupported' : 'none';
    for (const pad of connected) report(pad.index, amountsOf(pad));
  });
}

/** From 0 to 1. Most pads and some browsers cannot, and then nothing happens. */
export function rumble(index: number, force: number): void {
  const pad: Partial<Gamepad> | undefined = gamepadAt(index);
  const effect = { duration: 70 + 180 * force, strongMagnitude: force, weakMagnitude: Math.sqrt(force) };
  pad?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => undefined);
}

/** Every pad, unless `onlyPad` gives the index of one. */
export function bindGamepads<Action extends string>(
  actions: Actions<Action>,
  bindings: Partial<Record<PadControl, Action>>,
  signal: AbortSignal,
  onlyPad?: number,
): void {
  // After a clear, a control counts again only once it has been back to rest.
  const live = new Set<string>();
  const stopClearing = actions.cleared.subscribe(() => {
    live.clear();
  });
  const stopReading = padChanges.subscribe(({ pad, control, amount, before }) => {
    const action = bindings[control];
    const source = `pad ${String(pad)} ${control}`;
    if (action === undefined || pad !== (onlyPad ?? pad) || !document.hasFocus()) return;
    if (before === 0) live.add(source);
    if (amount === 0) actions.release(source);
    else if (live.has(source)) actions.hold(source, action, amount);
  });
  signal.addEventListener('abort', () => {
    stopClearing();
    stopReading();
  });
}
