// Gamepads, read once a frame. One that has no standard layout is read only once it is calibrated: its
// triggers could be anything.
import { frames } from '../frames.ts';
import { Emitter, Observable } from '../observable.ts';
import { amountOf, layoutOf, loadLayouts, readingsOf } from './pad-layouts.ts';
import { type Amounts, echoSeconds, DuplicatePads, pressedFrom } from './duplicate-pads.ts';

// In the order of the standard layout; the left stick's four directions follow the buttons.
export const buttonNames = 'a b x y lb rb lt rt back start ls rs up down left right'.split(' ');
export type PadControl =
  | ('a' | 'b' | 'x' | 'y' | 'lb' | 'rb' | 'lt' | 'rt' | 'back' | 'start' | 'ls' | 'rs')
  | ('up' | 'down' | 'left' | 'right')
  | ('stickUp' | 'stickDown' | 'stickLeft' | 'stickRight')
  // A calibrated pad has few controls, so one of them also works menus, as A does.
  | 'choose';

export interface PadChange {
  pad: number;
  control: PadControl;
  /** From 0 to 1. */
  amount: number;
  before: number;
  /** Whether the press has had its one effect: a menu took it, or another pad has only just made the same one. */
  isSpent: boolean;
}

export const isPress = ({ amount, before }: PadChange): boolean => before < pressedFrom && amount >= pressedFrom;

export const padChanges = new Emitter<PadChange>();

export interface Pad {
  /** The browser's, or a virtual pad's own. There may be gaps. */
  index: number;
  /** Differs from that of any pad that had the index before. */
  connection: number;
  name: string;
  /** A pad of 'keys' is part of the keyboard. It reports no controls: the game binds its keys. */
  layout: 'standard' | 'taught' | 'unknown' | 'keys';
}

/** By index, and once each, however often the system lists them. It changes before the controls of that frame are reported. */
export const pads = new Observable<Pad[]>([]);
export const arePadsBlocked = new Observable(false);
/** Which kinds of pad are connected; 'unsupported' if none of them can be read. */
export const padPresence = new Observable<'none' | 'standard' | 'unsupported'>('none');

const stickDeadZone = 0.15;
const triggerDeadZone = 0.05;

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
/** The latest of each control, on any pad. */
const presses = new Map<PadControl, { pad: number; seconds: number }>();
/** Of this poll and the one before, since the page opened. */
const polledAt = { now: 0, before: 0 };

/** Whether another pad has only just pressed the same control, and still holds it. */
function isEcho({ pad, control }: PadChange): boolean {
  const first = presses.get(control);
  if (!first || first.pad === pad || !lastAmounts.get(first.pad)?.[control]) return false;
  return first.seconds >= Math.min(polledAt.before, polledAt.now - echoSeconds);
}

function report(pad: number, now: Amounts, isSpent: (press: PadChange) => boolean): void {
  const last = lastAmounts.get(pad) ?? {};
  lastAmounts.set(pad, now);
  for (const control of Object.keys({ ...last, ...now }) as PadControl[]) {
    const change = { pad, control, amount: now[control] ?? 0, before: last[control] ?? 0, isSpent: false };
    if (isPress(change)) {
      change.isSpent = isSpent(change);
      presses.set(control, { pad, seconds: polledAt.now });
    }
    if (change.amount !== change.before) padChanges.emit(change);
  }
}

let connections = 0;
let realPads: Pad[] = [];
/** With what shakes each. */
const virtualPads = new Map<Pad, ((force: number) => void) | undefined>();

const describe = ({ index, name, layout }: Pad): string =>
  `pad ${String(index)}, ${JSON.stringify(name)}, ${layout} layout`;

function listPads(): void {
  const now = [...realPads, ...virtualPads.keys()].sort((a, b) => a.index - b.index);
  const gone = pads.value.filter((pad) => !now.includes(pad));
  const come = now.filter((pad) => !pads.value.includes(pad));
  for (const pad of gone) {
    console.info('[controllers] disconnected:', describe(pad));
    report(pad.index, {}, isEcho);
  }
  for (const pad of come) console.info('[controllers] connected:', describe(pad));
  if (gone.length + come.length > 0) pads.value = now;
  const has = (...layouts: Pad['layout'][]): boolean => now.some(({ layout }) => layouts.includes(layout));
  padPresence.value = has('standard', 'taught') ? 'standard' : has('unknown') ? 'unsupported' : 'none';
}

export interface VirtualPad {
  /** `isFresh` is false for controls that went down some time ago: they are held, but work no menu. */
  set(amounts: Amounts, isFresh: boolean): void;
  unplug(): void;
}

/**
 * Lists a pad that the browser does not, such as a phone. Its index must be above any of the browser's. It is never
 * taken for a duplicate, and its controls are reported at once, so that no tap falls between two frames.
 */
export function plugIn(kind: Omit<Pad, 'connection'>, shake?: (force: number) => void): VirtualPad {
  const pad = { ...kind, connection: ++connections };
  virtualPads.set(pad, shake);
  listPads();
  return {
    set(amounts, isFresh) {
      report(pad.index, amounts, () => !isFresh);
    },
    unplug() {
      virtualPads.delete(pad);
      listPads();
    },
  };
}

export function startGamepads(): void {
  let listed: Pad[] = [];
  const duplicates = new DuplicatePads<Pad>();
  // A pad can give way to another of its make between two polls.
  const unplugged = new Set<number>();
  addEventListener('gamepaddisconnected', ({ gamepad }) => unplugged.add(gamepad.index));

  const identify = (pad: Gamepad): Pad => {
    const { index, id: name } = pad;
    const layout = layoutKindOf(pad);
    const known = listed.find((old) => old.index === index && old.name === name && old.layout === layout);
    return known && !unplugged.has(index) ? known : { index, connection: ++connections, name, layout };
  };

  loadLayouts();
  frames.subscribe(({ elapsedSeconds }) => {
    if (arePadsBlocked.value) return;
    polledAt.before = polledAt.now;
    polledAt.now += elapsedSeconds;
    connected = connectedPads();
    const polled = new Map(connected.map((pad) => [identify(pad), amountsOf(pad)]));
    listed = [...polled.keys()];
    unplugged.clear();
    const copies = duplicates.find(polled, elapsedSeconds);
    realPads = listed.filter((pad) => !copies.has(pad));
    listPads();
    for (const pad of realPads) report(pad.index, polled.get(pad) ?? {}, isEcho);
  });
}

/** From 0 to 1. Most pads and some browsers cannot, and then nothing happens. */
export function rumble(index: number, force: number): void {
  for (const [virtual, shake] of virtualPads) if (virtual.index === index) shake?.(force);
  const pad: Partial<Gamepad> | undefined = gamepadAt(index);
  const effect = { duration: 70 + 180 * force, strongMagnitude: force, weakMagnitude: Math.sqrt(force) };
  pad?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => undefined);
}
