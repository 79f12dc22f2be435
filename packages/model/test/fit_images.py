"""Reads cases as JSON from stdin, and writes beside each file the RGB bytes that Python gives a model for it."""

import json
import sys

from PIL import Image, ImageOps
from transformers.models.donut.image_processing_pil_donut import DonutImageProcessorPil


def as_transformers(image, width, height, align):
    processor = DonutImageProcessorPil(
        size={"width": width, "height": height}, do_align_long_axis=align, do_rescale=False, do_normalize=False
    )
    planes = processor(image)["pixel_values"][0]
    return planes.transpose(1, 2, 0).astype("uint8").tobytes()


def as_pillow_thumbnail(image, width, height, align):
    if align and (image.width - image.height) * (width - height) < 0:
        image = image.transpose(Image.Transpose.ROTATE_270)
    size = [min(width, height) * side // min(image.size) for side in image.size]
    image = image.resize(size, Image.Resampling.BILINEAR)
    image.thumbnail((width, height))
    spare_x, spare_y = width - image.width, height - image.height
    return ImageOps.expand(image, (spare_x // 2, spare_y // 2, spare_x - spare_x // 2, spare_y - spare_y // 2)).tobytes()


for case in json.load(sys.stdin):
    config = case["config"]
    fit = as_transformers if config["thumbnail"] == "bilinear" else as_pillow_thumbnail
    with open(case["file"] + ".rgb", "wb") as out:
        out.write(fit(Image.open(case["file"]), config["width"], config["height"], config["alignLongAxis"]))
