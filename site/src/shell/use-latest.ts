import { useRef } from 'preact/hooks';

/** For work that ends after later renders, and must not act on what was true when it began. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
