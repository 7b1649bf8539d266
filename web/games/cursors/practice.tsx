// Solo practice: every level and a sandbox, with no server.
import createModule from '#wasm/practice.js';
import wasmUrl from '#wasm/practice.wasm?url';
import { loadModule } from '#web/shell/loading.ts';
import { startShell } from '#web/shell/start.ts';

import './styles/game.css';
import { startGame } from './game-page.tsx';
import { isArmed, pinCount, PracticeHud } from './hud/practice-hud.tsx';
import { Driver } from './driver.ts';

startShell();
void startGame(async (canvas) => {
  const module = await loadModule(createModule, wasmUrl);
  const practice = new module.Practice(Number(/[?&]level=(\d\d?)\b/.exec(location.search)?.[1] ?? 1));
  const client = module.clientOf(practice);
  const driver: Driver = new Driver(
    {
      module,
      client,
      advance: (seconds) => {
        practice.advance(seconds);
      },
      press: (contact) => {
        practice.press(contact);
      },
      lift(contact, withShift) {
        if (practice.lift(contact, withShift || isArmed.value)) isArmed.value = false;
      },
      letGo() {
        practice.letGo();
      },
      flush() {
        pinCount.value = practice.pins().length;
      },
      overlay: () => ({ pins: practice.pins(), isSandbox: driver.status.value.level === practice.sandboxLevel() }),
    },
    canvas,
  );
  return <PracticeHud driver={driver} practice={practice} limits={module} />;
});
