# The model that ships as `--model tiny`: mostly lines cut from scanned documents, and some strips of up to three lines.
# It goes on --from the 20-minute English model. tiny.sh runs both.
lang: en-MY,en
template: line
crops: receipt,invoice,letter,ticket,form,card
weights: { crops: 4, receipt: 10, invoice: 2, letter: 2, en-MY: 2 }
effects: mixed
config:
  mixed: { scan: 82, classic: 10, photo: 5, none: 3 }
steps: 12000
batchSize: 32
learningRate: 5e-3
decay: 0.9
