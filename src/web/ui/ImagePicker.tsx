import { ImagePlus, X } from 'lucide-react';
import { useCallback, useRef, type ReactNode } from 'react';
import { LIMITS } from '#contracts/platform/limits.ts';
import { t } from '#web/lib/messages.ts';
import { Button, IconButton } from './Button.tsx';
import { FileInput } from './FileInput.tsx';
import { Meter } from './Meter.tsx';
import { IMAGE_TYPES, type ImagePicker } from './use-image-picker.ts';

export function AttachButton({ picker, disabled }: { picker: ImagePicker; disabled?: boolean }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const full = picker.files.length >= LIMITS.attachments;
  return (
    <>
      <FileInput
        ref={input}
        multiple
        accept={IMAGE_TYPES.join()}
        disabled={disabled || full}
        onPick={(...files) => picker.add(files)}
      />
      <Button
        variant="ghost"
        icon={ImagePlus}
        disabled={disabled || full}
        title={t('ui.attachHint')}
        onClick={() => input.current?.click()}
      >
        {full ? t('ui.fileLimit') : t('ui.attach')}
      </Button>
    </>
  );
}

function Preview({ file }: { file: File }): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file);
      image.src = url;
      // Revoking it while it loads would fail the load.
      return () =>
        void image
          .decode()
          .catch(() => {})
          .finally(() => URL.revokeObjectURL(url));
    },
    [file],
  );
  return <img ref={show} alt="" className="size-8 rounded object-cover" />;
}

/** The picked images, what was refused and why, and the upload's progress while it is under way. */
export function PickedImages({ picker, progress }: { picker: ImagePicker; progress?: number }): ReactNode {
  const { files, problems, remove } = picker;
  if (files.length + problems.length === 0) return null;
  return (
    <div className="flex flex-col gap-2">
      <ul className="flex flex-wrap gap-2 empty:hidden">
        {files.map((file) => (
          <li
            key={`${file.name} ${file.size}`}
            className="flex max-w-56 items-center gap-2 rounded-md border bg-surface p-1"
          >
            <Preview file={file} />
            <bdi title={file.name} className="truncate text-xs">
              {file.name}
            </bdi>
            <IconButton
              icon={X}
              label={t('ui.removeFile', { name: file.name })}
              disabled={progress !== undefined}
              onClick={() => remove(file)}
            />
          </li>
        ))}
      </ul>
      {progress !== undefined && files.length > 0 && <Meter label={t('ui.uploading')} fraction={progress} />}
      {problems.map((problem) => (
        <p key={problem} role="alert" className="text-xs wrap-anywhere text-danger">
          {problem}
        </p>
      ))}
    </div>
  );
}
