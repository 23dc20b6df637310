#!/usr/bin/env node
import { runCommand } from '../command/run';

void runCommand({
  name: 'iso-map',
  summary: 'Isometric strategy maps',
  verbs: {
    generate: () => import('./generate'),
    scatter: () => import('./scatter'),
    info: () => import('./info'),
    check: () => import('./check'),
    render: () => import('./render'),
    path: () => import('./path'),
    convert: () => import('./convert'),
    heights: () => import('./heights'),
    tiles: () => import('./list-tiles'),
  },
});
