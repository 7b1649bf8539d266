// The entry of an exhibit that stands alone, as a folder or as one file. The page runs this same script as its worker,
// so that there is one copy of the module's glue, and no other file for a single file to find.
import { serveModelJobs } from '../reading/model-jobs.ts';
import { startStandalone } from './start.tsx';

if (typeof document === 'undefined') serveModelJobs(self);
else void startStandalone(document.currentScript as HTMLScriptElement);
