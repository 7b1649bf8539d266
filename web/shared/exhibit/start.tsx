// Makes a prerendered page interactive. Until then, and if that fails, it can still be read.
import { type JSX, render } from 'preact';

import { reasonOf } from '#web/shell/loading.ts';
import { keepSilentUntil } from '#web/shell/sound.ts';
import { startShell } from '#web/shell/start.ts';

import { exhibitSound } from './sounds.ts';

/** `open` gives the page's contents, and what to start once they are there. */
export async function startPage(open: () => Promise<[JSX.Element, { start(): void }]>): Promise<void> {
  startShell();
  keepSilentUntil(exhibitSound);
  try {
    const [page, controller] = await open();
    render(page, document.body);
    document.documentElement.classList.add('live');
    controller.start();
  } catch (error) {
    document.querySelector('.stage-note p')?.replaceChildren(`${reasonOf(error)} Reload the page to try again.`);
  }
}
