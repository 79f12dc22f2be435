"""Times PyTorch's training step with AdamW, as src/step.ts times donut's.

Usage: step.py MODEL BATCH LENGTH THREADS STEPS DEVICE
"""

import json
import statistics
import sys
import time

import torch
from transformers import VisionEncoderDecoderModel

folder, device = sys.argv[1], sys.argv[-1]
batch, length, threads, steps = map(int, sys.argv[2:-1])
torch.set_num_threads(threads)
model = VisionEncoderDecoderModel.from_pretrained(folder).train().to(device)
optimizer = torch.optim.AdamW(model.parameters(), lr=1e-4)
pixels = torch.rand(batch, 3, *model.config.encoder.image_size)
ids = torch.randint(4, model.config.decoder.vocab_size, (batch, length + 1))


def step():
    start = time.perf_counter()
    logits = model(pixels.to(device), decoder_input_ids=ids[:, :-1].to(device), use_cache=False).logits
    loss = torch.nn.functional.cross_entropy(logits.flatten(0, 1), ids[:, 1:].flatten().to(device))
    loss.backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    optimizer.step()
    optimizer.zero_grad()
    loss.item()  # Waits for the device.
    return time.perf_counter() - start


step()
print(json.dumps({"seconds": statistics.median(step() for _ in range(steps))}))
