const drawing = (shapes: string): string =>
  `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>${shapes}</svg>`;

export const LEMON = drawing("<ellipse cx='5' cy='5' rx='5' ry='4' fill='gold'/>");

export const GLASS = drawing(
  "<path d='M1 1h8l-1 9H2z' fill='lightblue'/><path d='M2 4h6l-.7 5H2.7z' fill='orange'/>",
);
