import { defineConfig } from 'tsup';
import { commandBuilds } from './tsup.commands';

export default defineConfig(commandBuilds('.', 'dist'));
