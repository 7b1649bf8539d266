import { LazyCode } from '#web/shell/lazy-code.ts';

export const laterTrackScreens = new LazyCode('This screen', () => import('./later-screens.ts'));
