import { useState, type ReactNode } from 'react';
import Cropper, { type Area } from 'react-easy-crop';
import 'react-easy-crop/react-easy-crop.css';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { cropLogo } from './logo-image.ts';

const ZOOM = { min: 1, max: 3 };

export interface Picture {
  file: File;
  url: string;
}

interface Props {
  picture: Picture;
  onCropped: (logo: File) => void;
  onClose: () => void;
}

export default function CropDialog({ picture, onCropped, onClose }: Props): ReactNode {
  const [crop, setCrop] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(ZOOM.min);
  const [area, setArea] = useState<Area>();
  const [failed, setFailed] = useState(false);
  const save = (): void => {
    if (area) cropLogo(picture.file, area).then(onCropped, () => setFailed(true));
  };
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Crop your logo"
      description="Drag the picture, or move it with the arrow keys."
      shape="md"
    >
      <div className="flex flex-col gap-4">
        <div className="relative h-72 shrink-0 overflow-hidden rounded-md bg-canvas">
          <Cropper
            disableAutomaticStylesInjection
            image={picture.url}
            aspect={1}
            crop={crop}
            zoom={zoom}
            minZoom={ZOOM.min}
            maxZoom={ZOOM.max}
            keyboardStep={8}
            cropperProps={{ role: 'group', 'aria-label': 'Crop area' }}
            onCropChange={setCrop}
            onZoomChange={setZoom}
            onCropAreaChange={(_, pixels) => setArea(pixels)}
          />
        </div>
        <label className="flex items-center gap-3 font-medium">
          Zoom
          <input
            type="range"
            {...ZOOM}
            step={0.05}
            value={zoom}
            onChange={(event) => setZoom(event.target.valueAsNumber)}
            className="h-6 min-w-0 flex-1 accent-accent"
          />
        </label>
        <FormError message={failed ? 'Failed to crop image.' : undefined} />
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" disabled={!area} onClick={save}>
            Crop &amp; Save
          </Button>
        </Actions>
      </div>
    </Dialog>
  );
}
