# Builds a CUDA project where no GPU is visible. Put the wheel from `make wheel` beside this file.
FROM python:3.12
COPY nvcc_shim-*_x86_64.whl /tmp/
RUN pip install /tmp/nvcc_shim-*.whl nvidia-cuda-nvcc nvidia-cuda-cccl
COPY . /src
WORKDIR /src
ARG GPUS=8.6,9.0
RUN nvcc-shim run --fit --only --gpu "$GPUS" -- make
RUN nvcc-shim check --gpu "$GPUS" .
