import { NodeSelection, Selection } from '@tiptap/pm/state';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import Image from '@tiptap/extension-image';
import { EditorContent, useEditor, type Editor as TipTap } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';
import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { errorMessage } from '#web/lib/api-error.ts';
import { Meter } from '#web/ui/Meter.tsx';
import { imageProblem } from '#web/ui/use-image-picker.ts';
import { tidyPaste } from './tidy-paste.ts';
import { Toolbar } from './Toolbar.tsx';

const EXTENSIONS = [
  StarterKit.configure({
    heading: { levels: [2, 3] },
    link: {
      openOnClick: false,
      protocols: ['secondlife'],
      defaultProtocol: 'https',
      shouldAutoLink: (text) => /^(\w+:\/\/|www\.)/i.test(text),
    },
    gapcursor: false,
  }),
  Image.configure({ allowBase64: false }),
  // The library's own markup sets its widths with styles, which the content security policy refuses.
  Table.extend({ renderHTML: () => ['table', ['tbody', 0]], addNodeView: () => null }),
  TableRow,
  TableHeader,
  TableCell,
];

const SURFACE =
  'rich-text relative max-h-[55dvh] min-h-40 overflow-y-auto px-3 py-2.5 whitespace-pre-wrap outline-none pointer-coarse:text-base [&_a]:py-1 [&_.selectedCell]:bg-accent-soft [&_.ProseMirror-selectednode]:outline-2 [&_.ProseMirror-selectednode]:outline-accent';

export interface EditorProps {
  labelId: string;
  invalid: boolean;
  value: string;
  onChange: (html: string) => void;
  /** Resolves with the image's address. */
  upload: (file: File, onProgress: (fraction: number) => void) => Promise<{ image_url: string }>;
  /** True while an image is on its way, when saving would leave it out. */
  onBusyChange: (busy: boolean) => void;
}

function htmlOf(editor: TipTap): string {
  const html = editor.getHTML();
  return editor.getText().trim() === '' && !html.includes('<img') ? '' : html;
}

export default function Editor({
  labelId,
  invalid,
  value,
  onChange,
  upload,
  onBusyChange,
}: EditorProps): ReactNode {
  const [problem, setProblem] = useState<string>();
  const [progress, setProgress] = useState<number>();
  const shown = useRef(value);
  const batches = useRef(0);

  const addImages = async (files: File[]): Promise<void> => {
    setProblem(undefined);
    batches.current++;
    onBusyChange(true);
    for (const file of files) {
      const refusal = imageProblem(file);
      if (refusal) {
        setProblem(refusal);
        continue;
      }
      setProgress(0);
      try {
        const { image_url: src } = await upload(file, setProgress);
        const image = { type: 'image', attrs: { src, alt: file.name.replace(/\.\w+$/, '') } };
        if (!editor.isDestroyed)
          editor
            .chain()
            .focus()

            // After whatever is selected, which must not be replaced by an upload that ends just now.
            .insertContentAt(editor.state.selection.to, [image, { type: 'paragraph' }])
            .run();
      } catch (error) {
        setProblem(errorMessage(error, ['Upload failed', 'Network error uploading image']));
      }
    }
    if (--batches.current > 0) return;
    setProgress(undefined);
    onBusyChange(false);
  };
  const takeFiles = (data: DataTransfer | null): boolean => {
    const files = Array.from(data?.files ?? []);
    if (files.length > 0) void addImages(files);
    return files.length > 0;
  };

  const editor: TipTap = useEditor({
    extensions: EXTENSIONS,
    content: value,
    injectCSS: false,
    // A text that begins with a picture opens with that selected, and the first key would replace it.
    onCreate: ({ editor: opened }) => {
      if (!(opened.state.selection instanceof NodeSelection)) return;
      // Any transaction adds a paragraph after a final picture, for the caret to stand in.
      opened.view.dispatch(opened.state.tr);
      opened.view.dispatch(opened.state.tr.setSelection(Selection.atEnd(opened.state.doc)));
    },
    // That paragraph alone is no edit.
    onUpdate: ({ editor: changed, transaction }) => {
      if (transaction.docChanged) onChange((shown.current = htmlOf(changed)));
    },
    editorProps: {
      attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-labelledby': labelId, class: SURFACE },
      handleDrop: (_view, event) => takeFiles(event.dataTransfer),
      // Word processors put a picture of the copied text beside the text itself.
      handlePaste: (_view, { clipboardData }) =>
        !clipboardData?.types.includes('text/plain') && takeFiles(clipboardData),
      transformPastedHTML: (pasted) => {
        const { html, droppedImages } = tidyPaste(pasted);
        setProblem(
          droppedImages
            ? 'Pictures from elsewhere were left out. Add them with the image button.'
            : undefined,
        );
        return html;
      },
    },
  });

  useEffect(() => {
    if (value !== shown.current) editor.commands.setContent((shown.current = value), { emitUpdate: false });
  }, [editor, value]);

  return (
    <>
      <div
        className={clsx(
          'rounded-md border bg-raised -outline-offset-1 outline-accent has-[.ProseMirror:focus]:outline-2',
          invalid ? 'border-danger' : 'border-line-strong',
        )}
      >
        <Toolbar editor={editor} onImages={addImages} />
        <EditorContent editor={editor} />
      </div>
      {progress !== undefined && <Meter label="Uploading the image" fraction={progress} />}
      {problem && (
        <p role="alert" className="text-xs text-danger">
          {problem}
        </p>
      )}
    </>
  );
}
