import { Trash2, Undo2, Upload } from 'lucide-react';
import { lazy, Suspense, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { LIMITS } from '#contracts/platform/limits.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { Badge } from '#web/ui/Badge.tsx';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { FileInput } from '#web/ui/FileInput.tsx';
import { Card } from '#web/ui/Card.tsx';
import { askToConfirm } from '#web/ui/confirm.ts';
import { IMAGE_TYPES } from '#web/ui/use-image-picker.ts';
import { useBrand } from '../brand/api.ts';
import type { Picture } from './CropDialog.tsx';
import { logoProblem } from './logo-image.ts';
import type { LogoChange } from './use-logo-draft.ts';

const CropDialog = lazy(() => import('./CropDialog.tsx'));

const pictureOf = (file: File): Picture => ({ file, url: URL.createObjectURL(file) });

function useRelease(url: string | undefined): void {
  useEffect(() => () => URL.revokeObjectURL(url ?? ''), [url]);
}

function useAddress(file: File | undefined): string | undefined {
  const url = useMemo(() => file && URL.createObjectURL(file), [file]);
  useRelease(url);
  return url;
}

export function LogoCard({
  change,
  onChange,
}: {
  change: LogoChange;
  onChange: (change: LogoChange) => void;
}): ReactNode {
  const brand = useBrand();
  const picker = useRef<HTMLInputElement>(null);
  const [original, setOriginal] = useState<Picture>();
  const [problem, setProblem] = useState<string>();
  const cropped = useAddress(change instanceof File ? change : undefined);
  useRelease(original?.url);

  const pick = async (file: File): Promise<void> => {
    const refusal = await logoProblem(file);
    setProblem(refusal);
    if (!refusal) setOriginal(pictureOf(file));
  };
  const takeCrop = (logo: File): void => {
    onChange(logo);
    setOriginal(undefined);
  };
  const askToDelete = async (): Promise<void> => {
    const question = {
      title: 'Delete the logo?',
      message: 'It goes when you save your changes.',
      action: 'Delete',
      danger: true,
    };
    if (await askToConfirm(question)) onChange('delete');
  };

  return (
    <Card
      title="Logo Upload"
      description={`PNG or JPG on a solid background, at least ${LIMITS.logoWidth}px wide and up to 10MB. Square works best.`}
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <BrandMark
          size="xl"
          brand={{ name: brand.name, logo_url: change === 'delete' ? null : (cropped ?? brand.logo_url) }}
        />
        <div className="flex flex-wrap items-center gap-2">
          <Button icon={Upload} onClick={() => picker.current?.click()}>
            Choose a picture
          </Button>
          {change && (
            <Button variant="ghost" icon={Undo2} onClick={() => onChange(undefined)}>
              Undo
            </Button>
          )}
          {!change && brand.logo_url && (
            <Button variant="ghost" icon={Trash2} onClick={askToDelete}>
              Delete logo
            </Button>
          )}
          {change && (
            <Badge tone={cropped ? 'info' : 'danger'}>{cropped ? 'Not saved yet' : 'Will be deleted'}</Badge>
          )}
        </div>
      </div>
      <FileInput ref={picker} accept={IMAGE_TYPES.join()} onPick={pick} />
      <FormError message={problem} />
      <Suspense>
        {original && (
          <CropDialog picture={original} onCropped={takeCrop} onClose={() => setOriginal(undefined)} />
        )}
      </Suspense>
    </Card>
  );
}
