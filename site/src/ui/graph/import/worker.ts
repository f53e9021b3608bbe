import { expose } from 'comlink';
import { Conversion, type Answers, type Converted } from './conversion';
import { convertDot } from './dot';
import { convertTable } from './table';

function convert(format: 'table' | 'dot', source: string, answers: Answers): Converted {
  return new Conversion(answers).run(format === 'dot' ? convertDot : convertTable, source);
}

export type Convert = typeof convert;

expose(convert);
