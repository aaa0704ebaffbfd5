# `require_serial` gives llparse all files at once: it uses every core by itself.
- id: llparse-check
  name: llparse check
  description: Report syntax and verifier errors in LLVM IR, with no LLVM installed.
  entry: llparse check
  language: python
  files: \.ll$
  require_serial: true

- id: llparse-fmt
  name: llparse fmt
  description: Give LLVM IR the spacing of LLVM's printer, keeping every token and comment.
  entry: llparse fmt
  language: python
  files: \.ll$
  require_serial: true

- id: llparse-roundtrip
  name: llparse roundtrip
  description: Prove that LLVM IR survives reading and printing, asking llvm-as if it is installed.
  entry: llparse roundtrip
  language: python
  files: \.ll$
  require_serial: true
