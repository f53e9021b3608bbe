// JavaScript's literals are near enough to Python's for that grammar. The rest of a program is not.

const CODE = /\bfunction\b[ \w]{0,80}\(|\) *=> *[{(\w]|^[ \t]*class [ \w]{1,80}\{/m;
const DECLARATION = /^[ \t]*(?:export )?(?:const|let|var) (?=\w)/;
const OF_DATA = /^\w+ *= *[[{'"\d](?!.*(?:\.\.\.|=>|`))/;
const CALL = /^\s*[\w.]+\((?=[^()]*['"\d])[^(){}`]*\);?\s*$/;

const indentOf = (line: string): number => line.search(/\S/);

/** Blanks every line but those of calls and declarations of data, which end where their indent does. */
function dataIn(lines: string[]): string[] {
  let indent: number | undefined;
  return lines.map((line) => {
    if (indent !== undefined && (indentOf(line) > indent || indentOf(line) < 0)) return line;
    const closes = indent !== undefined && /^\s*[\]}]/.test(line);
    const declared = line.replace(DECLARATION, '');
    const isData = declared !== line && OF_DATA.test(declared);
    const isOpen = isData && !/[\]}'"\d];?\s*(\/\/.*)?$/.test(declared);
    indent = isOpen ? indentOf(line) : undefined;
    return closes || isData ? line : CALL.test(line) ? line.trim() : '';
  });
}

/** Every line keeps its number. Python comes back as it was. */
export function asPython(text: string): string {
  const lines = text.split('\n');
  const isProgram = CODE.test(text) && lines.some((line) => DECLARATION.test(line));
  return (isProgram ? dataIn(lines) : lines)
    .map((line) => line.replace(DECLARATION, ''))
    .join('\n')
    .replaceAll(/(?<=^|[\s,])\/\/(?= *\D)/gm, '#');
}
