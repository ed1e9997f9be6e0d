import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { toast } from './toast.ts';

/** The Clipboard API exists only on https and on loopback, and a desk may be served over plain http. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', fill);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    return copied;
  }
}

interface Props {
  text: string;
  label?: string;
  copiedLabel?: string;
}

export function CopyButton({ text, label = 'Copy', copiedLabel = 'Copied to clipboard' }: Props): ReactNode {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), 2000) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);
  const click = async (): Promise<void> => {
    if (await copy(text)) setCopied(true);
    else toast('The browser refused to copy. Select the text and copy it yourself.', { failed: true });
  };
  return (
    <Button size="sm" icon={copied ? Check : Copy} onClick={click} aria-live="polite">
      {copied ? copiedLabel : label}
    </Button>
  );
}
