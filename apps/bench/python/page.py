"""Times PyTorch on one page, as src/page.ts times donut.

Usage: page.py MODEL IMAGE TOKENS THREADS ROUNDS DEVICE
"""

import json
import resource
import sys
import time

import torch
from PIL import Image
from transformers import DonutProcessor, VisionEncoderDecoderModel

folder, image, tokens, threads, rounds, device = sys.argv[1:]
torch.set_num_threads(int(threads))
processor = DonutProcessor.from_pretrained(folder)
model = VisionEncoderDecoderModel.from_pretrained(folder).eval().to(device)
prompt = torch.tensor([[processor.tokenizer.convert_tokens_to_ids("<s_synthdog>")]], device=device)


@torch.inference_mode()
def read(count):
    start = time.perf_counter()
    pixels = processor(Image.open(image), return_tensors="pt").pixel_values.to(device)
    ids = model.generate(pixels, decoder_input_ids=prompt, max_new_tokens=count, do_sample=False, forced_eos_token_id=None)
    ids = ids[0, 1:].tolist()
    return time.perf_counter() - start, ids


read(1)
first = min(read(1)[0] for _ in range(int(rounds)))
page, ids = min(read(int(tokens)) for _ in range(int(rounds)))
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024e-6
print(json.dumps({"firstSeconds": first, "pageSeconds": page, "ids": ids, "peakMegabytes": peak}))
