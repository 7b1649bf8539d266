// Brings up the parts of the shell that every game uses.
import './styles/index.css';

import { watchDevice } from './device.ts';
import { startFrames } from './frames.ts';
import { startGamepads } from './input/gamepads.ts';
import { startMenuNavigation } from './input/menu-navigation.ts';
import { startSecondFingerTaps } from './input/second-finger.ts';
import { keepForOffline } from './offline.ts';
import { play, startSound } from './sound.ts';

export function startShell(): void {
  watchDevice();
  startSound();
  startGamepads();
  startMenuNavigation();
  startSecondFingerTaps();
  startFrames();
  keepForOffline();
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('a, button:not([data-hold])')) {
      play({ hertz: 620, endHertz: 880, wave: 'triangle', seconds: 0.07, gain: 0.12 });
    }
  });
}
