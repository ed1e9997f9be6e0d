/** The relay's script looks for an object of this name. */
export const PACKAGE_NAME = 'Rezdesk Setup Package';
