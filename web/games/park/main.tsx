import { render } from 'preact';

import { startRouter } from '#web/shell/router.ts';
import { startShell } from '#web/shell/start.ts';

import './park.css';
import { App } from './app.tsx';
import { loadEngine } from './engine.ts';
import { paths } from './level.ts';
import { aids, steeringChoice, tipsSeen } from './settings.ts';

startShell();
startRouter(paths.title);
for (const setting of [steeringChoice, tipsSeen, ...Object.values(aids)]) setting.load();
// Prerendering assumed a new player on a desktop, so the page is rendered anew and not hydrated.
document.body.replaceChildren();
render(<App />, document.body);
// The menus show records once it is there. A level that needs it reports a failure, and tries again.
loadEngine().catch(() => undefined);
