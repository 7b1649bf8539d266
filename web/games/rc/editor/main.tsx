import { render } from 'preact';

import createModule from '#wasm/track_editor.js';
import wasmUrl from '#wasm/track_editor.wasm?url';
import { StartFailure } from '#web/shell/components/start-failure.tsx';
import { loadModule, reasonOf } from '#web/shell/loading.ts';
import { startShell } from '#web/shell/start.ts';

import '../styles/rc.css';
import './editor.css';
import { rootId } from '../places.ts';
import { EditorPage } from './editor-page.tsx';
import { Session } from './session.ts';

startShell();
void loadModule(createModule, wasmUrl)
  .then((module) => <EditorPage session={new Session(module)} />)
  .catch((error: unknown) => <StartFailure game="The track editor" reason={reasonOf(error)} />)
  .then((screen) => {
    const root = document.getElementById(rootId);
    if (!root) throw new Error('This is not the track editor’s page.');
    root.replaceChildren();
    render(screen, root);
  });
