packages:
  - apps/*
  - packages/*
  - fonts

# Dependencies' scripts only check that their prebuilt binaries are there, or download CUDA libraries.
# The root's `prepare` would start the set-up that is running pnpm.
ignoreScripts: true

# The root's dist/ finds these here, and so need not fetch them.
publicHoistPattern:
  - onnxruntime-node
  - tokenizers

minimumReleaseAgeExclude:
  - zod@4.7.4

savePrefix: ""
updateNotifier: false
