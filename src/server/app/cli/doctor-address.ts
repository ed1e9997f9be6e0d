import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { TLSSocket } from 'node:tls';
import { DAY, SECOND } from '#contracts/platform/time.ts';
import { reasonOf } from '#server/platform/log.ts';
import { fail, ok, warn, type Result } from './findings.ts';

const TIME_LIMIT = 10 * SECOND;
const RENEWAL_IS_LATE = 14 * DAY;

interface Fetched {
  status: number | undefined;
  body: string;
  /** When its certificate is valid, in milliseconds. */
  valid?: { from: number; to: number };
}

/** As an in-world object would: it follows no redirect, and runs no script. */
function fetchHealth(publicUrl: string): Promise<Fetched> {
  const client = publicUrl.startsWith('https:') ? https : http;
  return new Promise((resolve, reject) => {
    const options = { agent: false, signal: AbortSignal.timeout(TIME_LIMIT) };
    const request = client.get(`${publicUrl}/healthz`, options, (response) => {
      const certificate =
        response.socket instanceof TLSSocket ? response.socket.getPeerCertificate() : undefined;
      const valid = certificate && {
        from: Date.parse(certificate.valid_from),
        to: Date.parse(certificate.valid_to),
      };
      text(response).then((body) => resolve({ status: response.statusCode, body, valid }), reject);
    });
    request.on('error', reject);
  });
}

export function judgeCertificate({ from, to }: NonNullable<Fetched['valid']>, now: number): Result {
  const until = `${new Date(to).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  // A proxy renews with a third of the time left, and some certificates last only days.
  return to - now < Math.min(RENEWAL_IS_LATE, (to - from) / 5)
    ? warn(
        `It answers, but its certificate ends at ${until}.`,
        "Renew it. The proxy's log says why it has not.",
      )
    : ok(`It answers, with a certificate that is valid until ${until}.`);
}

/** Fetches the desk from its public address. */
export async function examineAddress(publicUrl: string): Promise<Result> {
  try {
    const { status, body, valid } = await fetchHealth(publicUrl);
    if (status !== 200 || body !== '{"status":"ok"}')
      return fail(
        `${publicUrl}/healthz answered ${status}, and not as a ready desk does.`,
        'Start the desk, and have the proxy pass requests to its HOST and PORT, with no redirect or bot challenge.',
      );
    return valid ? judgeCertificate(valid, Date.now()) : ok('It answers.');
  } catch (error) {
    return /CERT|SIGNATURE|ISSUER/.test((error as NodeJS.ErrnoException).code ?? '')
      ? fail(
          `The certificate of ${publicUrl} is refused: ${reasonOf(error)}.`,
          "In-world objects need a current one for this name from a public authority, with its chain. Read the proxy's log.",
        )
      : fail(
          `${publicUrl} cannot be reached from this machine: ${reasonOf(error)}.`,
          'Check that the desk and its proxy run, that the name points here, and that the firewall lets ports 80 and 443 in.',
        );
  }
}
