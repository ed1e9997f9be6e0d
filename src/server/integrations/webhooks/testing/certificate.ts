import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';

/** One element of ASN.1's distinguished encoding. */
function der(tag: number, ...parts: Buffer[]) {
  const body = Buffer.concat(parts);
  const { length } = body;
  const size =
    length < 0x80 ? [length] : length < 0x100 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([tag, ...size]), body]);
}

const sequence = (...parts: Buffer[]) => der(0x30, ...parts);
const ED25519 = sequence(der(0x06, Buffer.from([43, 101, 112])));
const COMMON_NAME = der(0x06, Buffer.from([85, 4, 3]));

/** A new self-signed certificate for these hosts. Node cannot make one, and no key should sit in the repository. */
export function makeCertificate(hosts: string[]) {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const name = sequence(
    ...hosts.map((host) => der(0x31, sequence(COMMON_NAME, der(0x0c, Buffer.from(host))))),
  );
  const validity = sequence(der(0x17, Buffer.from('200101000000Z')), der(0x17, Buffer.from('491231000000Z')));
  const serial = der(0x02, Buffer.from([1]));
  const signed = sequence(
    serial,
    ED25519,
    name,
    validity,
    name,
    publicKey.export({ type: 'spki', format: 'der' }),
  );
  const signature = der(0x03, Buffer.from([0]), sign(null, signed, privateKey));
  return {
    cert: new X509Certificate(sequence(signed, ED25519, signature)).toString(),
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
  };
}
