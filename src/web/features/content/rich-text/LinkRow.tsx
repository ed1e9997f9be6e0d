import type { Editor } from '@tiptap/react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { isSlurl, isWebAddress } from '#contracts/brands/profile/rules.ts';
import { Button } from '#web/ui/Button.tsx';
import { Input } from '#web/ui/Field.tsx';

/** The address that was meant, or undefined if it is none that a link may have. */
function toAddress(typed: string): string | undefined {
  const text = typed.trim().replaceAll(' ', '%20');
  if (isSlurl(text) || /^mailto:\S+@/i.test(text)) return text;
  return /^[\w-]+(\.[\w-]+)+(\/|$)/.test(text) && isWebAddress(`https://${text}`)
    ? `https://${text}`
    : undefined;
}

export function LinkRow({ editor, onDone }: { editor: Editor; onDone: () => void }): ReactNode {
  const [typed, setTyped] = useState(() => (editor.getAttributes('link').href as string | undefined) ?? '');
  const [refused, setRefused] = useState(false);
  const inLink = editor.isActive('link');

  const apply = (): void => {
    const href = toAddress(typed);
    if (!href) return setRefused(true);
    const chain = editor.chain().focus().extendMarkRange('link');
    if (inLink || !editor.state.selection.empty) chain.setLink({ href }).run();
    else chain.insertContent({ type: 'text', text: href, marks: [{ type: 'link', attrs: { href } }] }).run();
    onDone();
  };
  const remove = (): void => {
    editor.chain().focus().unsetLink().run();
    onDone();
  };
  const applyOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    apply();
  };

  return (
    <div className="flex flex-wrap items-center gap-2 border-t p-2">
      <Input
        autoFocus
        aria-label="Link address"
        aria-invalid={refused}
        placeholder="https://"
        className="h-8! flex-1 basis-48"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={applyOnEnter}
      />
      <Button size="sm" onClick={apply}>
        Apply
      </Button>
      <Button size="sm" variant="ghost" onClick={remove}>
        {inLink ? 'Remove link' : 'Cancel link'}
      </Button>
      {refused && (
        <p role="alert" className="w-full text-xs text-danger">
          Enter a web address or a SLURL, starting with https:// or secondlife://
        </p>
      )}
    </div>
  );
}
