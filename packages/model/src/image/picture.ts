/** RGB bytes, row by row. */
export interface Picture {
  pixels: Uint8Array;
  width: number;
  height: number;
}

export type Size = Pick<Picture, "width" | "height">;

export const CHANNELS = 3;

export const blackPicture = ({ width, height }: Size): Picture => ({
  pixels: new Uint8Array(width * height * CHANNELS),
  width,
  height,
});
