/** As much as hexo.cjs uses of what Hexo gives a blog's scripts. */
declare const hexo: {
  base_dir: string;
  config: { root: string };
  log: { warn(message: string): void };
  extend: {
    generator: { register(name: string, routes: () => object[]): void };
    tag: { register(name: string, render: (this: HexoPost, parameters: string[]) => string): void };
  };
};

/** The post or page that a tag stands in. */
interface HexoPost {
  source?: string;
  path?: string;
}
