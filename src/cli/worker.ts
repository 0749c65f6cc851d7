import { parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { serveJobs } from '../core/worker-pool';

if (parentPort) serveJobs(nodeEndpoint(parentPort));
