import { hydrate } from 'preact';

import '#web/shell/styles/index.css';
import { keepForOffline } from '#web/shell/offline.ts';

import './styles/lobby.css';
import { Lobby } from './lobby.tsx';

hydrate(<Lobby />, document.body);
keepForOffline();
