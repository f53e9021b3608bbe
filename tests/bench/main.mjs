// ./run bench [SUITE...] [FLAGS]. A suite is a file in suites/ that exports a `summary`, its
// `flags` (as for util.parseArgs, each with a `help`) and `run(values)`.

import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

async function loadSuites() {
  const folder = new URL('suites/', import.meta.url);
  const suites = new Map();
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.mjs'))) {
    suites.set(file.replace(/\.mjs$/, ''), await import(new URL(file, folder)));
  }
  return suites;
}

function usage(suites) {
  const lines = ['./run bench [SUITE...] [FLAGS]    (all suites, if none is named)'];
  for (const [name, { summary, flags = {} }] of suites) {
    lines.push('', `${name}: ${summary}`);
    for (const [flag, { help }] of Object.entries(flags)) lines.push(`  --${flag} ${help}`);
  }
  return lines.join('\n');
}

async function main() {
  const suites = await loadSuites();
  const options = { help: { type: 'boolean' } };
  for (const { flags } of suites.values()) Object.assign(options, flags);
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (values.help) return console.log(usage(suites));

  const unknown = positionals.find((name) => !suites.has(name));
  if (unknown !== undefined) throw new Error(`There is no suite '${unknown}'.\n\n${usage(suites)}`);

  console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, Node ${process.version}`);
  for (const name of positionals.length > 0 ? positionals : suites.keys()) {
    console.log(`\n## ${name}: ${suites.get(name).summary}\n`);
    await suites.get(name).run(values);
  }
}

try {
  await main();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
