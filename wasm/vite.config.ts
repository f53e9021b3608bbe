import { defineConfig } from 'vite';
import { emscriptenOutput } from './vite.shared.ts';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [
    emscriptenOutput(),
    {
      name: 'entry-declarations',
      // TypeScript looks for the types of index.mjs under this name.
      generateBundle() {
        const source = "export * from './index.js';\n";
        this.emitFile({ type: 'asset', fileName: 'index.d.mts', source });
      },
    },
  ],
  build: {
    outDir: '../dist/engine',
    emptyOutDir: true,
    minify: false,
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: () => 'index.mjs' },
  },
});
