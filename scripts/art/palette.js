// Colours that every picture shares, which keeps the set of one family and each file small.

export const INK = "#2b1d26";
export const WHITE = "#fffaf0";
export const GREY = "#dcd0c8";
export const CREAM = "#fff0b8";
export const GOLD = "#ffc93c";
export const ORANGE = "#ff8a3c";
export const RED = "#d9402b";
export const WINE = "#8f1f1c";
export const PINK = "#ffb3c4";
export const SKIN = "#ffd4b0";
export const ROSE = "#ee6f98";
export const BLUE = "#2f6fb5";
export const AZURE = "#6fb1f0";
export const BROWN = "#5c3426";
export const TAN = "#b5763f";
export const LIME = "#8fd45c";
export const GREEN = "#3f9e55";
export const PINE = "#1d6446";

/** The letters of text-grid sprites. */
export const LEGEND = {
  k: INK,
  w: WHITE,
  e: GREY,
  c: CREAM,
  y: GOLD,
  o: ORANGE,
  r: RED,
  d: WINE,
  p: PINK,
  s: ROSE,
  b: BLUE,
  a: AZURE,
  n: BROWN,
  t: TAN,
  l: LIME,
  g: GREEN,
  f: PINE,
};
