# Settings for nvcc-shim. Copy this file to ~/.config/nvcc-shim/config.yaml, or for all users to
# /etc/nvcc-shim/config.yaml, and take the # off the lines you change. Each shows its default.
#
# A variable such as NVCC_SHIM_MODE outranks every file. A relative path starts from this file's
# directory. `nvcc-shim config` shows what is in force, and where each value came from.

# The real compiler: auto, a program, or a toolkit's directory such as /usr/local/cuda-12.4.
# auto searches PATH, CUDA_HOME, CUDA_PATH and /usr/local/cuda. best does the same, but takes
# another installed toolkit if that suits the GPU, the driver or torch better.
#nvcc: auto

# What to do with a target that nvcc would reject.
#   rewrite  build the nearest thing that it accepts
#   strict   the same, but stop if that loses a GPU, a feature or the old warp scheduling, or lowers
#            __CUDA_ARCH__
#   off      pass every command on as it is
#mode: rewrite

# The GPUs that `native` stands for and that a rewritten command must serve: auto to ask the driver,
# a list such as [8.9, 9.0], or none for the same output on every machine.
#gpus: auto

# How far the targets are fitted to those GPUs.
#   keep   a command that nvcc accepts is left alone
#   cover  every command gets machine code for each GPU
#   only   the same, and what these GPUs would not load is dropped, which builds faster
#targets: keep

# on repairs what old projects need besides targets: removed names, -std, the host compiler.
#compat: off

# Treat the toolkit as ending at a target such as 8.6, for a source that fails on newer ones.
# It also changes a command that nvcc would accept.
#max_arch: none

# What --cubin writes when a lowered cubin could not load on the GPU that was asked for.
#   fatbin  a fatbin with PTX, under the same name; the driver's module loaders take it
#   keep    a true cubin all the same
#cubin: fatbin

# A newer ptxas, which makes native code for a GPU that the toolkit does not know and so spares the
# wait at first launch: none, a path, or auto to look in other toolkits and the active Python.
#assembler: none

# true hides the line that each rewrite prints on stderr.
#quiet: false

# A file that gets one line of JSON for each rewrite, or none.
#log: none

# The seconds, from 1 to 3600, that nvcc or the driver may take to answer a question.
#timeout: 10
