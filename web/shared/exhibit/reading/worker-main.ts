// The entry of the worker that reads the models of the site's own exhibits.
import { serveModelJobs } from './model-jobs.ts';

serveModelJobs(self);
