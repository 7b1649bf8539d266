import { LazyCode } from '#web/shell/lazy-code.ts';

export const laterScreens = new LazyCode('This screen', () => import('./later-screens.ts'));
