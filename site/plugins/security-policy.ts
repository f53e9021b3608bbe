import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const CHARSET = '<meta charset="utf-8" />';

function policyFor(html: string): string {
  const hashes = Array.from(
    html.matchAll(/<script\b[^>]*>([\s\S]*?)<\/script>/g),
    ([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  return [
    "default-src 'none'",
    // Workers are made from blobs, and inherit this policy.
    `script-src ${hashes.join(' ')} 'wasm-unsafe-eval' blob:`,
    // Where the site is served, it has a service worker, a manifest and icons beside the page.
    "worker-src blob: 'self'",
    "manifest-src 'self'",
    "img-src data: blob: 'self'",
    "style-src 'unsafe-inline'",
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Gives the finished page a policy that allows its own script, and no connection and no eval. */
export function securityPolicy(): Plugin {
  return {
    name: 'security-policy',
    writeBundle({ dir = '.' }) {
      const file = join(dir, 'index.html');
      const html = readFileSync(file, 'utf8');
      if (!html.includes(CHARSET)) throw new Error('The page has no place for its policy.');
      const tag = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`;
      writeFileSync(file, html.replace(CHARSET, `${CHARSET}\n    ${tag}`));
    },
  };
}
