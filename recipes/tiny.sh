#!/usr/bin/env bash
# Trains the model that ships as `--model tiny`, into runs/tiny. Run it again to resume.
set -euo pipefail
cd "$(dirname "$0")/.."
./donut pretrain --lang en --preset tiny --minutes 20 --out runs/english
./donut pretrain --recipe recipes/tiny.yaml --from runs/english --out runs/tiny "$@"
