/** Stops a command with this one line, and no stack trace. */
export class StartupError extends Error {}
