/** A `returnUrl` that stays on this site, or nothing. */
export function localPath(url: string | undefined): string | undefined {
  // Browsers read a backslash as a slash, and skip tabs and line ends.
  return url && /^\/(?!\/)[^\\\s]*$/.test(url) ? url : undefined;
}
