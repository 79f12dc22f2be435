"""Prints the losses and sample predictions that TensorBoard's own reader finds in a folder."""

import json
import sys

from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

events = EventAccumulator(sys.argv[1], purge_orphaned_data=False).Reload()
assert events.PluginTagToContent("text").keys() == {"samples"}
losses = [[event.step, event.value] for event in events.Scalars("loss/text")]
samples = [[event.step, event.tensor_proto.string_val[0].decode()] for event in events.Tensors("samples")]
print(json.dumps({"losses": losses, "samples": samples}))
