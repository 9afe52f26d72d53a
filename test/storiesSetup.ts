import { spareWebgl } from './browser/webgl.ts';

spareWebgl();
