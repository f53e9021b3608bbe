import { addressOptions } from './router';

/** `stage` is the picture, its explanation and its timeline; `lab` adds the toolbar. */
export type Embedding = 'stage' | 'lab';

function readEmbedding(): Embedding | null {
  const asked = addressOptions().get('embed');
  if (asked === null) return null;
  return asked === 'lab' ? 'lab' : 'stage';
}

/** Set if the page is part of a course's page. It then leaves the device's storage alone. */
export const embedding = readEmbedding();

function attribute(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');
}

export function embedSnippet(link: string, kind: Embedding, title: string): string {
  const source = attribute(`${link}&embed=${kind}`);
  const look =
    'width="100%" height="620" style="border: 1px solid #ddd" loading="lazy" allow="fullscreen"';
  return `<iframe title="${attribute(`Searchlight: ${title}`)}" ${look} src="${source}"></iframe>`;
}
