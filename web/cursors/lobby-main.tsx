import { hydrate } from 'preact';

import '#web/shell/styles/index.css';

import './styles/lobby.css';
import { Lobby } from './lobby.tsx';

hydrate(<Lobby />, document.body);
