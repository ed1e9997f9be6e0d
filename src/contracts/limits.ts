/** Text limits count characters as a person sees them. */
export const LIMITS = {
  avatarName: 63,
  password: { min: 8, max: 128 },
  codeDigits: 6,
  brandName: 100,
  brandDescription: 500,
  subject: 200,
  message: 2000,
  email: 254,
  note: 500,
  ratingComment: 500,
  attachments: 3,
  imageBytes: 10 * 1024 * 1024,
  imagePixels: 50_000_000,
  imBytes: 1023,
} as const;
