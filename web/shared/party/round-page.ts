// How a game describes the page on which a party plays it. Only the build loads this.
import type { Page } from '#web/shell/document.tsx';

export const roundPage = (game: string, page: Pick<Page, 'entry' | 'fetches' | 'data' | 'body'>): Page => ({
  base: '../',
  title: `${game} · Party · Tinkeryard`,
  description: `A round of ${game} with friends.`,
  needsServer: true,
  ...page,
});
