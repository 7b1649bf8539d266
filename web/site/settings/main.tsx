import { render } from 'preact';

import { exhibitSound } from '#web/shared/exhibit/sounds.ts';
import { steeringChoice } from '#web/games/park/settings.ts';
import { qualitySetting } from '#web/shell/quality.ts';
import { startShell } from '#web/shell/start.ts';
import { followTheme } from '#web/shell/theme.ts';

import './settings.css';
import { SettingsPage } from './page.tsx';

startShell();
// The page's first script hears only of other tabs' choices.
followTheme();
for (const setting of [exhibitSound, qualitySetting, steeringChoice]) setting.load();
// Prerendering assumed a new player on a desktop, so the page is rendered anew and not hydrated.
document.body.replaceChildren();
render(<SettingsPage />, document.body);
