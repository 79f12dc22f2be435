#!/usr/bin/env bash
# Trains as tiny.sh does, but on `grid` pages with `classic` effects, into runs/grid. Run it again to resume.
set -euo pipefail
cd "$(dirname "$0")/.."
./donut pretrain --lang en --preset tiny --template grid --steps 4400 --out runs/grid-english
./donut pretrain --recipe recipes/grid.yaml --from runs/grid-english --out runs/grid "$@"
