import { StreamLanguage } from '@codemirror/language';

/** Colours graph text. It is the engine that reads it. */
export const graphLanguage = StreamLanguage.define({
  token(stream) {
    if (stream.sol() && stream.match(/\s*(start|goal|node|edge|arc)\b/i)) return 'keyword';
    if (stream.match(/#.*/)) return 'comment';
    if (stream.match(/"[^"]*"?/)) return 'string';
    if (stream.match(/(h|at)=/i)) return 'attributeName';
    if (stream.match(/[-\d.,]+(?=[\s#]|$)/)) return 'number';
    if (!stream.match(/[^\s#]+/)) stream.next();
    return null;
  },
});
