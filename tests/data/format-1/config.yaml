nvcc: /usr/local/cuda-11.2/bin/nvcc
mode: strict
gpus: [8.9, 9.0]
max_arch: sm_86
cubin: keep
assembler: auto
quiet: true
log: ~/nvcc-shim.jsonl
timeout: 30
