import { Link } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { EmbedOffer } from './EmbedOffer';
import { copyText } from './export/download';
import { Popover } from './Popover';

const LONG_LINK = 8000;

/** If the work cannot be put in a link, `shareUrl` throws the reason. */
export function ShareMenu({ shareUrl, title }: { shareUrl: () => string; title: string }): VNode {
  const [url, setUrl] = useState('');
  const [refusal, setRefusal] = useState('');
  const [copied, setCopied] = useState(false);

  const share = (): void => {
    setCopied(false);
    setRefusal('');
    try {
      const current = shareUrl();
      setUrl(current);
      void copyText(current).then(setCopied);
    } catch (error) {
      setRefusal((error as Error).message);
    }
  };

  return (
    <Popover label="Share" icon={<Link />} onOpen={share}>
      {() =>
        refusal ? (
          <p class="share" role="alert">
            {refusal}
          </p>
        ) : (
          <div class="share">
            <p role="status">
              <b>{copied ? 'Link copied.' : 'Copy this link.'}</b> It holds the problem, the options
              and this step.
            </p>
            <input
              aria-label="Link"
              readOnly
              value={url}
              onFocus={(event) => event.currentTarget.select()}
            />
            {location.protocol === 'file:' && (
              <p class="hint">
                This page is a file on your device. Anyone else adds the part from # onward to the
                address of their own copy.
              </p>
            )}
            {url.length > LONG_LINK && (
              <p class="hint">
                The link is long, and some mail and chat programs may cut it short.
              </p>
            )}
            <EmbedOffer url={url} title={title} />
          </div>
        )
      }
    </Popover>
  );
}
