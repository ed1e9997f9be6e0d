import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';

/** Black on white in both themes, as some scanners read nothing else. */
export default function QrCode({ text }: { text: string }): ReactNode {
  return (
    <QRCodeSVG
      value={text}
      size={192}
      marginSize={4}
      title="QR code for your authenticator app"
      className="size-48! rounded-md"
    />
  );
}
