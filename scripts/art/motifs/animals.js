// Small creatures to discover.

import { sprite } from "../canvas.js";
import { LEGEND } from "../palette.js";

export const BIRD = sprite(
  LEGEND,
  "....bb.. ...bbkb. ..bbwbyy .babooo. bbbbooo. b..ooo.. ....n...",
);

export const BUTTERFLY = sprite(LEGEND, "ss...ss spsksps .sskss. .ookoo. .o...o.");

export const DUCK = sprite(LEGEND, "..yy..... ooky..... ..yy...y. .yyyyyyy. .yyoooyy. ..yyyyy..");

export const FROG = sprite(
  LEGEND,
  `
  .ww...ww.
  .wkl.lkw.
  .lllllll.
  llkllllkl
  .llkkkkl.
  llcccccll
  l.lcccl.l
  yyl...lyy`,
);

export const DRAGONFLY = sprite(
  LEGEND,
  `
  .....k.k.....
  wwww.rrr.wwww
  .wwwwwrwwwww.
  .....drd.....
  ..wwwwrwwww..
  .www..r..www.
  ......d......
  ......r......
  ......d......
  ......r......`,
);

export const TURTLE = sprite(
  LEGEND,
  `
  ..ll...ll....
  ...nnnnn.....
  ..nttntyn.lk.
  lntynyttnllll
  ..nttnttn.lk.
  ...nnnnn.....
  ..ll...ll....`,
);

export const DEER = sprite(
  LEGEND,
  `
  .......c..c
  ........cc.
  ........nn.
  ........nkn
  w.......nn.
  .nnwnnwnnw.
  .nnnnwnnnw.
  .nnnnnnnn..
  .n.n...n.n.
  .k.k...k.k.`,
);

export const BUFFALO = sprite(
  { ...LEGEND, u: "#5c6078" },
  `
  w...w.........
  ww.ww.uuuuuu..
  .uuuuuuuuuuuu.
  .kukuuuuuuuuuk
  .uuu.uuuuuuuuk
  .ppp.uuuuuuuu.
  .....u.u..u.u.
  .....k.k..k.k.`,
);

export const RABBIT = sprite(
  LEGEND,
  "....w.w. ....w.p. ....www. .wwwwkww wwwwwwwp wwwwwe.. .eewew..",
);
export const HEN = sprite(LEGEND, ".rr..... .ww...ww okw..www .rwwwwww .wwweew. ..wwww.. ...o.o..");
export const CHICK = sprite(LEGEND, ".yy.. oky.y .yyyy ..o..");
export const CAT = sprite(LEGEND, "o...o... ooooo... okoko..o oowoo..o .wwoto.o .wwoooo. .w.ooo..");
export const PIG = sprite(
  LEGEND,
  ".s.s....... .pppppppp.s pkpkppppps. ssspppppp.. .pppppppp.. ..s.s..s.s.",
);
export const CARP = sprite(LEGEND, "...ooo.... .oorrroo.o okorrooooo .wwwwoo..o ....o.....");
export const RED_PANDA = sprite(
  LEGEND,
  `
  ww...ww.........
  wrrrrrw.......nn
  rwrrrwr......oon
  rkrwrkrrrrr..rro
  wwwkwwwrrrrroor.
  .rwwwrrrrrrrro..
  ...nn.n..nnn....
  ...kk.k..k.k....`,
);
export const GOAT = sprite(
  LEGEND,
  `
  ..yyy......
  .yy..y.....
  .www.......
  wkww......w
  wwwwwwwwww.
  e.wwwwwwww.
  e.wweeeeww.
  ..w.e..e.w.
  ..k.k..k.k.`,
);
export const FOX = sprite(
  LEGEND,
  `
  n.....n....
  ro...or....
  rrrrrrr...w
  rkrrrkr..ww
  wwwkwww..rr
  ..wwwrr.rrr
  ..wwrrrrrr.
  ..n.nrrr...`,
);

export const EGRET = sprite(
  LEGEND,
  `
  ....ww...
  ....wkyyy
  ....w....
  .....w...
  ..wwww...
  .wwwww...
  wweee....
  ...k.....
  ...k.....`,
);
