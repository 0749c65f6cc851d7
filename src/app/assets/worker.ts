import { serveJobs } from '../../core/worker-pool';

serveJobs(self as unknown as Worker);
