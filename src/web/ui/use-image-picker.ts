import { useState, type ClipboardEvent, type DragEvent } from 'react';
import { LIMITS } from '#contracts/platform/limits.ts';
import { t } from '#web/lib/messages.ts';

export const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];

/** Why a file cannot be used, if it cannot. The server judges it again, by its content. */
export function imageProblem(file: File): string | undefined {
  if (!IMAGE_TYPES.includes(file.type)) return t('ui.notAnImage', { name: file.name });
  return file.size > LIMITS.imageBytes
    ? t('ui.fileTooLarge', { name: file.name, megabytes: LIMITS.imageBytes / 2 ** 20 })
    : undefined;
}

export interface ImagePicker {
  files: File[];
  problems: string[];
  add: (files: Iterable<File>) => void;
  remove: (file: File) => void;
  /** Spread these on the form, so that images can be dropped on it or pasted into it. */
  dropProps: {
    onDragOver: (event: DragEvent) => void;
    onDrop: (event: DragEvent) => void;
    onPaste: (event: ClipboardEvent) => void;
  };
}

export function useImagePicker(files: File[], setFiles: (files: File[]) => void): ImagePicker {
  const [problems, setProblems] = useState<string[]>([]);

  const add = (offered: Iterable<File>): void => {
    const kept = [...files];
    const refused = new Set<string>();
    for (const file of offered) {
      if (kept.some(({ name, size }) => name === file.name && size === file.size)) continue;
      const full =
        kept.length >= LIMITS.attachments ? t('ui.tooManyFiles', { max: LIMITS.attachments }) : undefined;
      const problem = imageProblem(file) ?? full;
      if (problem) refused.add(problem);
      else kept.push(file);
    }
    setFiles(kept);
    setProblems([...refused]);
  };
  const take = (event: DragEvent | ClipboardEvent, data: DataTransfer): void => {
    if (data.files.length === 0) return;
    event.preventDefault();
    add(Array.from(data.files));
  };

  return {
    files,
    problems,
    add,
    remove: (file) => {
      setFiles(files.filter((other) => other !== file));
      setProblems([]);
    },
    dropProps: {
      onDragOver: (event) => event.dataTransfer.types.includes('Files') && event.preventDefault(),
      onDrop: (event) => take(event, event.dataTransfer),
      // Word processors put a picture of the copied text beside the text itself.
      onPaste: (event) =>
        !event.clipboardData.types.includes('text/plain') && take(event, event.clipboardData),
    },
  };
}
