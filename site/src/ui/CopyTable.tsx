import { Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { copyText } from '../shell/export/download';
import { TABLE_FORMATS, type Table, type TableFormat } from '../shell/export/table';

export function CopyTable({ table }: { table: () => Table }): VNode {
  const [news, setNews] = useState('');
  async function copy({ label, text }: TableFormat): Promise<void> {
    const isCopied = await copyText(text(table()));
    setNews(isCopied ? `Copied as ${label}.` : 'Copying was not allowed. Export saves a file.');
  }
  return (
    <div class="row" role="group" aria-label="Copy the table">
      {TABLE_FORMATS.map((format) => (
        <button
          key={format.label}
          type="button"
          class="button small"
          aria-label={`Copy as ${format.label}`}
          onClick={() => void copy(format)}
          onBlur={() => setNews('')}
        >
          <Copy />
          {format.label}
        </button>
      ))}
      <span role="status">{news}</span>
    </div>
  );
}
