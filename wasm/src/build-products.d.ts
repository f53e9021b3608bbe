// What Emscripten leaves in build/wasm. vite.shared.ts maps #wasm to that folder.

declare module '#wasm/searchlight.mjs' {
  type Receive = (instance: WebAssembly.Instance, module: WebAssembly.Module) => void;

  export default function createBindings(settings: {
    instantiateWasm(imports: WebAssembly.Imports, receive: Receive): void;
  }): Promise<import('./boundary.js').Bindings>;
}

declare module '#wasm/searchlight.wasm?inline' {
  const dataUrl: string;
  export default dataUrl;
}
