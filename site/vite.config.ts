import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { emscriptenOutput } from '../wasm/vite.shared.ts';
import { offline } from './plugins/offline.ts';
import { securityPolicy } from './plugins/security-policy.ts';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [emscriptenOutput(), viteSingleFile(), securityPolicy(), offline()],
  resolve: { alias: { '#engine': fileURLToPath(new URL('../wasm/src', import.meta.url)) } },
  // Chromium starts a classic worker from file://, but not a module worker.
  worker: { format: 'iife', plugins: () => [emscriptenOutput()] },
  // dist/engine is built first, and stays.
  build: { outDir: '../dist', emptyOutDir: false, modulePreload: false },
});
