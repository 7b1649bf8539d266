import { render } from 'preact';

import { startShell } from '#web/shell/start.ts';

import '#web/shared/party/party.css';
import './lobby.css';
import { PartyPage } from './page.tsx';

startShell();
// Prerendering could not know the address, so the page is rendered anew and not hydrated.
document.body.replaceChildren();
render(<PartyPage />, document.body);
// A link to another party, opened in this tab, changes only the hash.
addEventListener('hashchange', () => {
  location.reload();
});
