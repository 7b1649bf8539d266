import { render } from 'preact';

import createModule from '#wasm/exhibit_studio.js';
import wasmUrl from '#wasm/exhibit_studio.wasm?url';
import { compileFile } from '#web/shared/exhibit/reading/files.ts';
import { StartFailure } from '#web/shell/components/start-failure.tsx';
import { reasonOf, startModule } from '#web/shell/loading.ts';
import { startShell } from '#web/shell/start.ts';

import './studio.css';
import { rootId } from './page-data.ts';
import { Session } from './session.ts';
import { Workspace } from './workspace.tsx';

startShell();
void compileFile({ base: document.baseURI }, wasmUrl)
  .then(async (code) => <Workspace session={new Session(await startModule(createModule, code), code)} />)
  .catch((error: unknown) => <StartFailure game="The studio" reason={reasonOf(error)} />)
  .then((screen) => {
    const root = document.getElementById(rootId);
    if (!root) throw new Error('This is not the studio’s page.');
    root.replaceChildren();
    render(screen, root);
  });
