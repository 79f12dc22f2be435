// `@donut/model/image`: fitting pictures to a model, for threads that should not load the model's libraries.

export { fitImage } from "./fit.ts";
export { blackPicture, CHANNELS } from "./picture.ts";
export { resize } from "./resample.ts";
