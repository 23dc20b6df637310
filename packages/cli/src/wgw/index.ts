#!/usr/bin/env node
import { runCommand } from '../command/run';
import { localeLanguage, speakIn } from './language';

async function main(): Promise<void> {
  // Known before the arguments are parsed, so that a mistake in them is told in Polish too.
  const [, asked] = /\0--language[=\0](en|pl)(\0|$)/i.exec(process.argv.join('\0')) ?? [];
  await speakIn(asked?.toLowerCase() ?? localeLanguage());
  await runCommand({
    name: 'wgw',
    summary: 'Character files of Wiedźmin: Gra Wyobraźni',
    verbs: {
      show: () => import('./show'),
      party: () => import('./party'),
      check: () => import('./check'),
      convert: () => import('./convert'),
      diff: () => import('./diff'),
      init: () => import('./init'),
      new: () => import('./new'),
      template: () => import('./template'),
      npc: () => import('./npc'),
      set: () => import('./set'),
      award: () => import('./award'),
      recalculate: () => import('./recalculate'),
      fields: () => import('./fields'),
      rules: () => import('./rules'),
    },
  });
}

void main();
