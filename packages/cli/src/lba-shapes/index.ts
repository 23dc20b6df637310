#!/usr/bin/env node
import { runCommand } from '../command/run';

void runCommand({
  name: 'lba-shapes',
  summary: 'The vector shapes of Little Big Adventure 2, and HQR archives',
  verbs: {
    list: () => import('./list'),
    export: () => import('./export'),
    replace: () => import('./replace'),
    add: () => import('./add'),
    palette: () => import('./palette'),
    get: () => import('./get'),
    put: () => import('./put'),
    unpack: () => import('./unpack'),
    pack: () => import('./pack'),
    diff: () => import('./diff'),
    apply: () => import('./apply'),
    remove: () => import('./remove'),
  },
});
