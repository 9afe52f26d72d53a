/** A published level's link: `#gallery=<its id>`. It has no code, so only those in the gallery can open it. */
export const linkToGalleryLevel = (page: string, id: string): string =>
  `${page.replace(/#.*/s, '')}#gallery=${id}`;

export const levelInLink = (link: string): string | undefined =>
  /#gallery=([\da-f]{16})/i.exec(link)?.[1]?.toLowerCase();
