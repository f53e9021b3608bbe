import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Fault } from '../../ui/Fault';
import type { GridFiles } from './use-files';

interface Props {
  files: GridFiles;
  children: ComponentChildren;
}

export function FilesPanel({ files: { open, failure, scenario }, children }: Props): VNode {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <div class="grid-form">
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          open([...(currentTarget.files ?? [])]);
          // Otherwise the same file, once mended, could not be chosen again.
          currentTarget.value = '';
        }}
      />
      <button type="button" class="button" onClick={() => chooser.current?.click()}>
        Choose .map and .scen files
      </button>
      {!scenario && (
        <p class="hint">
          Or drop them on the page. A Moving AI map can have up to 4096×4096 cells. Every query of
          its scenario is run, and checked against the listed length.
        </p>
      )}
      {failure && <h3 class="file-name">{failure.name}</h3>}
      <Fault error={failure?.error} />
      {children}
    </div>
  );
}
