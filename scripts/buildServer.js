import { buildServer } from './setup.js';

buildServer();
