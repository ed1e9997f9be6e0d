import { Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { errorMessage } from '#web/lib/api-error.ts';
import { useChange } from '#web/lib/queries.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { FileInput } from '#web/ui/FileInput.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Meter } from '#web/ui/Meter.tsx';

interface Props {
  title: string;
  description: string;
  accept: string;
  megabytes: number;
  /** Another import is under way. */
  isBusy: boolean;
  send: (file: File, onProgress: (fraction: number) => void) => Promise<unknown>;
  children: ReactNode;
}

/** The card in which a file is chosen and uploaded. */
export function UploadCard({
  title,
  description,
  accept,
  megabytes,
  isBusy,
  send,
  children,
}: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [sent, setSent] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  const upload = useChange((file: File) => send(file, setSent), 'imports');
  function choose(file: File): void {
    const isTooLarge = file.size > megabytes * 1024 * 1024;
    setSent(0);
    setRefusal(
      isTooLarge ? `This file is over ${megabytes} MB. Export a shorter period at a time.` : undefined,
    );
    if (!isTooLarge)
      upload.mutate(file, {
        onError: (error) => setRefusal(errorMessage(error, 'Failed to upload the file')),
      });
  }
  return (
    <Card
      title={title}
      description={description}
      action={
        <Button
          icon={Upload}
          busy={upload.isPending}
          disabled={isBusy}
          onClick={() => picker.current?.click()}
        >
          Choose a file
        </Button>
      }
    >
      <FileInput ref={picker} accept={accept} onPick={choose} />
      {upload.isPending && <Meter label="Uploading" fraction={sent} />}
      <FormError message={refusal} />
      {children}
    </Card>
  );
}
