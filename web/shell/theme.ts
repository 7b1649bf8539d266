// Light or dark. The tokens follow the root's data-theme, and the system while that names neither.
import { Preference } from './preference.ts';

export const themeSetting = new Preference('theme', ['system', 'light', 'dark'] as const);

export function followTheme(): void {
  themeSetting.subscribe((theme) => (document.documentElement.dataset.theme = theme ?? 'system'));
  themeSetting.load();
}
