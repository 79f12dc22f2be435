"""Writes checkpoints as Python's tools do, and runs ours in transformers. The argument is the folder to work in."""

import json
import re
import shutil
import sys
import zipfile
from pathlib import Path

import torch
import transformers as hf
from PIL import Image
from safetensors.torch import load_file, save_file

torch.manual_seed(0)
torch.set_num_threads(1)
torch.set_grad_enabled(False)
root = Path(sys.argv[1])


def run(case):
    model, report = hf.VisionEncoderDecoderModel.from_pretrained(case["folder"], output_loading_info=True)
    processor = hf.DonutProcessor.from_pretrained(case["folder"])
    pixels = processor(Image.open(case["image"]).convert("RGB"), return_tensors="pt").pixel_values
    prompt = processor.tokenizer("<s_synthdog>", add_special_tokens=False, return_tensors="pt").input_ids
    ids = model.generate(pixels, decoder_input_ids=prompt, max_new_tokens=24, eos_token_id=None)[0, 1:].tolist()
    indices = {name: index for name, index in model.named_buffers() if name.endswith("relative_position_index")}
    attention = model.encoder.encoder.layers[0].blocks[0].attention.self
    return {
        "faults": [key for kind in ("missing", "unexpected", "mismatched") for key in report[f"{kind}_keys"]],
        "indices": all(torch.equal(index, attention.create_relative_position_index()) for index in indices.values()),
        "ids": ids,
        "text": processor.tokenizer.decode(ids),
    }


def beside_settings(name):
    return Path(shutil.copytree(root / "small", root / name, ignore=shutil.ignore_patterns("*.safetensors")))


def write_formats():
    model = hf.VisionEncoderDecoderModel.from_pretrained(root / "small")
    state = model.state_dict()
    model.save_pretrained(beside_settings("sharded"), max_shard_size="20KB")
    hf.DonutProcessor.from_pretrained(root / "small").save_pretrained(root / "sharded")

    # Each tensor is a transposed view, at an offset, of every other number in its storage.
    def scattered(tensor):
        order = list(reversed(range(tensor.dim())))
        storage = torch.zeros(3 + 2 * tensor.numel(), dtype=tensor.dtype)
        return storage[3::2].view([tensor.shape[axis] for axis in order]).permute(order).copy_(tensor)

    torch.save({name: scattered(tensor) for name, tensor in state.items()}, beside_settings("strided") / "pytorch_model.bin")
    # With no limit, every number in the directory takes the form of a file over 4 GB.
    limit, zipfile.ZIP64_LIMIT = zipfile.ZIP64_LIMIT, 0
    with zipfile.ZipFile(root / "strided/pytorch_model.bin") as source:
        with zipfile.ZipFile(beside_settings("zip64") / "pytorch_model.bin", "w") as target:
            for name in source.namelist():
                target.writestr(name, source.read(name))
    zipfile.ZIP64_LIMIT = limit
    torch.save(model, beside_settings("whole") / "pytorch_model.bin")

    for name, dtype in [("fp16", torch.float16), ("bf16", torch.bfloat16)]:
        halves = {key: tensor.to(dtype) for key, tensor in state.items()}
        save_file(halves, beside_settings(f"{name}-safetensors") / "model.safetensors")
        torch.save(halves, beside_settings(f"{name}-pickle") / "pytorch_model.bin")
        save_file({key: tensor.float() for key, tensor in halves.items()}, beside_settings(name) / "model.safetensors")


def randomised(model):
    for parameter in model.parameters():
        parameter.normal_()
    return model


def timm_names(state, merges_first):
    renames = {
        "embeddings.patch_embeddings.projection": "patch_embed.proj",
        "embeddings.norm": "patch_embed.norm",
        "encoder.": "",
        "layernorm_before": "norm1",
        "layernorm_after": "norm2",
        "attention.self.query": "attn.qkv",
        "attention.self": "attn",
        "attention.output.dense": "attn.proj",
        "intermediate.dense": "mlp.fc1",
        "output.dense": "mlp.fc2",
    }
    named = {}
    for name, tensor in state.items():
        if ".query." in name:
            tensor = torch.cat([state[name.replace("query", part)] for part in ("query", "key", "value")])
        for old, new in renames.items():
            name = name.replace(old, new)
        name = re.sub(r"\d+(?=\.downsample)", lambda stage: str(int(stage[0]) + merges_first), name)
        if ".key." not in name and ".value." not in name:
            named[name] = tensor
    return named


def write_swins():
    config = hf.SwinConfig(patch_size=8, embed_dim=8, depths=[3, 1, 1], num_heads=[1, 2, 4], window_size=4, mlp_ratio=2.0)
    swin = randomised(hf.SwinForImageClassification(config))
    swin.save_pretrained(root / "swin")
    torch.save(swin.state_dict(), root / "swin-in-memory.bin")
    state = {name.removeprefix("swin."): tensor for name, tensor in load_file(root / "swin/model.safetensors").items()}
    torch.save({"model": timm_names(state, False), "epoch": 3}, root / "old-timm.pth")
    (root / "new-timm").mkdir()
    (root / "new-timm/config.json").write_text('{"architecture": "swin_base_patch4_window12_384"}')
    save_file(timm_names(state, True), root / "new-timm/model.safetensors")
    for window in (3, 6):
        expected = {f"encoder.{name}": tensor for name, tensor in state.items()}
        for name in [name for name in expected if name.endswith("bias_table")]:
            squares = expected[name].T.reshape(1, -1, 7, 7)
            resized = torch.nn.functional.interpolate(squares, size=2 * window - 1, mode="bicubic", align_corners=False)
            expected[name] = resized[0].flatten(1).T.contiguous()
        save_file(expected, root / f"window-{window}.safetensors")


def write_mbart():
    tokenizer = hf.AutoTokenizer.from_pretrained(root / "small")
    config = hf.MBartConfig(
        vocab_size=len(tokenizer) + 5,
        d_model=24,
        encoder_layers=1,
        encoder_attention_heads=3,
        encoder_ffn_dim=40,
        decoder_layers=3,
        decoder_attention_heads=3,
        decoder_ffn_dim=40,
        max_position_embeddings=50,
        scale_embedding=True,
    )
    mbart = randomised(hf.MBartForConditionalGeneration(config))
    mbart.save_pretrained(root / "mbart")
    tokenizer.save_pretrained(root / "mbart")
    expected = {f"decoder.model.decoder.{name}": tensor for name, tensor in mbart.model.decoder.state_dict().items()}
    save_file(expected, root / "mbart.safetensors")


write_formats()
write_swins()
write_mbart()
print(json.dumps([run(case) for case in json.load(sys.stdin)]))
