// Every kind of save, with the games' own rules for it. They are downloaded only when they are needed.
import createModule from '#wasm/saves.js';
import wasmUrl from '#wasm/saves.wasm?url';
import { cursorsSaves } from '#web/games/cursors/saves.ts';
import { exhibitSaves } from '#web/shared/exhibit/saves.ts';
import { parkSaves } from '#web/games/park/saves.ts';
import { pcSaves } from '#web/games/pc/saves.ts';
import { rcSaves } from '#web/games/rc/saves.ts';
import { rodSaves } from '#web/games/rod/saves.ts';
import { layoutsIn } from '#web/shell/input/pad-layouts.ts';
import { loadModule } from '#web/shell/loading.ts';
import type { GameSaves } from '#web/shell/save-kind.ts';

const siteSaves = (): GameSaves => ({
  game: 'site',
  kinds: [
    {
      names: /^pad-layouts$/,
      label: () => 'Gamepad layouts',
      describe: (data) =>
        Array.isArray(data)
          ? layoutsIn(data)
              .map(({ name }) => name)
              .join(', ')
          : undefined,
      merge(mine, theirs) {
        const own = layoutsIn(mine);
        const added = layoutsIn(theirs).filter(({ name }) => !own.some((layout) => layout.name === name));
        return added.length > 0 ? [...own, ...added] : mine;
      },
    },
    {
      names:
        /^(theme|quality|(exhibit\.)?sound|rod\.hour|rc\.(car|track-car|rival-level|rival-count|open-draft)|park\.(steering|tips-seen|ghost|guide-lines|beep|open-draft))$/,
      label: () => 'Settings that you have not chosen here',
      describe: () => '',
      merge: (mine) => mine,
    },
  ],
});

export async function loadSaveKinds(): Promise<GameSaves[]> {
  const rules = await loadModule(createModule, wasmUrl);
  return [parkSaves, rodSaves, pcSaves, exhibitSaves, rcSaves, cursorsSaves, siteSaves].map((savesOf) =>
    savesOf(rules),
  );
}
