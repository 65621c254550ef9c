/** Goes up only if a released message would stop being valid. New messages and fields leave it as it is. */
export const PROTOCOL_VERSION = 1;
