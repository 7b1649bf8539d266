// Starts the parts of the shell that every game uses.
import './styles/index.css';

import { watchDevice } from './device.ts';
import { startFrames } from './frames.ts';
import { hideComposingKeys } from './input/composition.ts';
import { startFingers } from './input/fingers.ts';
import { startGamepads } from './input/gamepads.ts';
import { watchKeyboardLayout } from './input/key-names.ts';
import { startKeyboard } from './input/keyboard.ts';
import { startMenuNavigation } from './input/menu-navigation.ts';
import { startPadActions } from './input/pad-actions.ts';
import { startSecondFingerTaps } from './input/second-finger.ts';
import { isLoading, loadingChange } from './loading.ts';
import { keepForOffline } from './offline.ts';
import { keepStoragePersistent } from './persistence.tsx';
import { keepSavesInSync } from './saves-sync.ts';
import { startSilentModeHint } from './silent-mode.ts';
import { play, startSound } from './sound.ts';

/** The font would hold up the game's own download, so it comes while the first scene is being built. */
function fetchFontOnceLoaded(): void {
  if (isLoading()) return;
  removeEventListener(loadingChange, fetchFontOnceLoaded);
  document.documentElement.toggleAttribute('data-loaded', true);
  document.fonts.load('1em Outfit').catch(() => undefined); // The system's own then stays.
}

export function startShell(): void {
  addEventListener(loadingChange, fetchFontOnceLoaded);
  hideComposingKeys();
  watchDevice();
  startSound();
  startKeyboard();
  watchKeyboardLayout();
  startFingers();
  startSilentModeHint();
  startGamepads();
  startPadActions();
  startMenuNavigation();
  startSecondFingerTaps();
  startFrames();
  keepForOffline();
  keepStoragePersistent();
  keepSavesInSync();
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('a, button:not([data-hold])')) {
      play({ hertz: 620, endHertz: 880, wave: 'triangle', seconds: 0.07, gain: 0.12 });
    }
  });
}
