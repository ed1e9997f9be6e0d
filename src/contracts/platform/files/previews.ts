/** The address of a stored image's small copy. */
export const previewUrl = (url: string): string => `${url}${url.includes('?') ? '&' : '?'}preview=true`;
