/** The address of the score server that this copy was built for, if any. */
export const server: string | undefined = import.meta.env.ARKAPONG_SERVER || undefined;
