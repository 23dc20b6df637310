#!/usr/bin/env node
import { runCommand } from '../command/run';

void runCommand({
  name: 'wgw',
  summary: 'Character files of Wiedźmin: Gra Wyobraźni',
  verbs: {
    show: () => import('./show'),
    check: () => import('./check'),
    convert: () => import('./convert'),
    diff: () => import('./diff'),
    new: () => import('./new'),
    set: () => import('./set'),
  },
});
