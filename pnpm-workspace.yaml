packages:
  - apps/*
  - packages/*
  - fonts

# Their prebuilt binaries ship in packages; the scripts only check that they are there, or download CUDA libraries.
ignoredBuiltDependencies:
  - "@julusian/jpeg-turbo"
  - esbuild
  - koffi
  - msgpackr-extract
  - onnxruntime-node

savePrefix: ""
updateNotifier: false
