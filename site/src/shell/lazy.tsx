import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * A component whose modules are not evaluated until it is first drawn, which keeps the start of
 * every other page short. They are in the page already, so it follows before the next frame.
 */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let loaded: FunctionComponent<Props> | undefined;
  return function Lazy(props) {
    const [Loaded, setLoaded] = useState(() => loaded);
    useLayoutEffect(() => {
      if (Loaded) return;
      void load().then((component) => setLoaded(() => (loaded = component)));
    }, [Loaded]);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
