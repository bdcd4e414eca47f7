# Settings for nvcc-shim. Copy this file to ~/.config/nvcc-shim/config.yaml, or for all users to
# /etc/nvcc-shim/config.yaml, and remove the # from the lines that you want.
#
# docs/settings.md describes every key. `nvcc-shim config` shows what is in force.

#cuda: 12.8+curand
#gpus: [8.9, 9.0]
#targets: cover
#compat: on
#log: ~/nvcc-shim.jsonl
