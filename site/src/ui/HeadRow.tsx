import type { VNode } from 'preact';

/** The head of a table, with a heading for each column. */
export function HeadRow({ headings }: { headings: readonly string[] }): VNode {
  return (
    <thead>
      <tr>
        {headings.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}
