import { useEditorState, type ChainedCommands, type Editor } from '@tiptap/react';
import {
  Bold,
  Heading,
  ImagePlus,
  Italic,
  Link,
  List,
  ListOrdered,
  Quote,
  Table,
  Underline,
  type LucideIcon,
} from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { IconButton } from '#web/ui/Button.tsx';
import { FileInput } from '#web/ui/FileInput.tsx';
import { IMAGE_TYPES } from '#web/ui/use-image-picker.ts';
import { LinkRow } from './LinkRow.tsx';
import { TableTools } from './TableTools.tsx';

const FORMATS: {
  name: string;
  label: string;
  icon: LucideIcon;
  toggle: (chain: ChainedCommands) => ChainedCommands;
}[] = [
  { name: 'bold', label: 'Bold', icon: Bold, toggle: (chain) => chain.toggleBold() },
  { name: 'italic', label: 'Italic', icon: Italic, toggle: (chain) => chain.toggleItalic() },
  { name: 'underline', label: 'Underline', icon: Underline, toggle: (chain) => chain.toggleUnderline() },
  { name: 'heading', label: 'Heading', icon: Heading, toggle: (chain) => chain.toggleHeading({ level: 2 }) },
  { name: 'bulletList', label: 'Bulleted list', icon: List, toggle: (chain) => chain.toggleBulletList() },
  {
    name: 'orderedList',
    label: 'Numbered list',
    icon: ListOrdered,
    toggle: (chain) => chain.toggleOrderedList(),
  },
  { name: 'blockquote', label: 'Quote', icon: Quote, toggle: (chain) => chain.toggleBlockquote() },
];

const PRESSED = 'aria-pressed:bg-accent-soft aria-pressed:text-accent';

export function Toolbar({
  editor,
  onImages,
}: {
  editor: Editor;
  onImages: (files: File[]) => unknown;
}): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [linking, setLinking] = useState(false);
  const active = useEditorState({
    editor,
    selector: (state) =>
      [...FORMATS.map(({ name }) => name), 'link', 'table'].filter((name) => state.editor.isActive(name)),
  });
  return (
    <div className="border-b">
      <div role="group" aria-label="Formatting" className="flex flex-wrap items-center p-1 sm:gap-0.5">
        {FORMATS.map(({ name, label, icon, toggle }) => (
          <IconButton
            key={name}
            icon={icon}
            label={label}
            aria-pressed={active.includes(name)}
            className={PRESSED}
            onClick={() => toggle(editor.chain().focus()).run()}
          />
        ))}
        <span className="mx-1 h-4 border-s" />
        <IconButton
          icon={Link}
          label="Link"
          aria-pressed={linking || active.includes('link')}
          className={PRESSED}
          onClick={() => setLinking(!linking)}
        />
        <IconButton
          icon={Table}
          label="Add table"
          disabled={active.includes('table')}
          onClick={() => editor.chain().focus().insertTable({ rows: 3, cols: 3 }).run()}
        />
        <IconButton icon={ImagePlus} label="Add image" onClick={() => picker.current?.click()} />
        <FileInput ref={picker} multiple accept={IMAGE_TYPES.join()} onPick={(...files) => onImages(files)} />
      </div>
      {active.includes('table') && <TableTools editor={editor} />}
      {linking && <LinkRow editor={editor} onDone={() => setLinking(false)} />}
    </div>
  );
}
