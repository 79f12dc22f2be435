# The model that ships as `--model tiny`: mostly lines cut from scanned documents, and some strips of up to three lines.
preset: tiny
lang: en-MY,en
template: line
crops: receipt,invoice,letter,ticket,form,card
weights: { crops: 4, receipt: 10, invoice: 2, letter: 2, en-MY: 2 }
effects: mixed
config:
  mixed: { scan: 82, classic: 10, photo: 5, none: 3 }
steps: 14000
stages:
  - { share: 6000, batchSize: 16, wear: 0 }
  - { share: 2938, batchSize: 32, wear: 0 }
  - { share: 5062, batchSize: 40 }
