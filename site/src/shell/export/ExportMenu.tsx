import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Popover } from '../Popover';
import { download } from './download';
import type { Figure } from './figure';
import { pngOf } from './png';

/** A further kind of file that a lab offers. */
export interface ExtraExport {
  label: string;
  note: string;
  extension: string;
  content: () => Blob | Promise<Blob>;
}

interface Props {
  fileName: string;
  figure: () => Figure | null;
  extras: ExtraExport[];
}

export function ExportMenu({ fileName, figure, extras }: Props): VNode {
  const [fault, setFault] = useState('');

  const drawn = (): Figure => {
    const current = figure();
    if (!current) throw new Error('There is no picture on the stage yet.');
    return current;
  };
  const formats: ExtraExport[] = [
    {
      label: 'SVG',
      note: 'sharp at any size',
      extension: 'svg',
      content: () => new Blob([drawn().svg], { type: 'image/svg+xml' }),
    },
    { label: 'PNG', note: 'opens anywhere', extension: 'png', content: () => pngOf(drawn()) },
    ...extras,
  ];

  async function save({ extension, content }: ExtraExport, close: () => void): Promise<void> {
    try {
      download(`${fileName}.${extension}`, await content());
      close();
    } catch (error) {
      setFault(`That could not be saved. ${(error as Error).message}`);
    }
  }

  return (
    <Popover label="Export" icon={<Download />} onOpen={() => setFault('')}>
      {(close) => (
        <div class="menu">
          <p class="hint">Save the stage as it is at this step.</p>
          {formats.map((format) => (
            <button key={format.label} type="button" onClick={() => void save(format, close)}>
              <b>{format.label}</b> <span class="hint">{format.note}</span>
            </button>
          ))}
          {fault && (
            <p class="fault" role="alert">
              {fault}
            </p>
          )}
        </div>
      )}
    </Popover>
  );
}
