// The entry of the studio's worker.
import createModule from '#wasm/exhibit_studio.js';
import { serveJobs } from '#web/shared/exhibit/reading/serve-jobs.ts';

import { studioJobs } from './jobs.ts';

serveJobs(self, createModule, studioJobs);
