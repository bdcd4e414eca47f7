# What `--cuda` installs; compiled into the program. The sizes are megabytes to fetch for x86-64, as
# conda-forge gave them for CUDA 12.8. They serve the notice before an install.
#
#   name    as in `--cuda 12.8+NAME`, and as an extra of NVIDIA's cuda-toolkit wheel
#   conda   conda-forge's package
#   header  shows that a toolkit has the library
#   kin     its other headers; a star stands for any text
libraries:
- {name: cublas, conda: libcublas-dev, megabytes: 540, header: cublas_v2.h, kin: cublas*.h nvblas.h}
- {name: cufft, conda: libcufft-dev, megabytes: 160, header: cufft.h, kin: cufft*.h}
- {name: cupti, conda: cuda-cupti-dev, megabytes: 6, header: cupti.h, kin: cupti*.h}
- {name: curand, conda: libcurand-dev, megabytes: 50, header: curand.h, kin: curand*.h}
- {name: cusolver, conda: libcusolver-dev, megabytes: 900, header: cusolverDn.h, kin: cusolver*.h}
- {name: cusparse, conda: libcusparse-dev, megabytes: 200, header: cusparse.h, kin: cusparse*.h}
- {name: npp, conda: libnpp-dev, megabytes: 140, header: npp.h, kin: npp*.h}
- {name: nvjitlink, conda: libnvjitlink-dev, megabytes: 30, header: nvJitLink.h, kin: nvJitLink.h}
- {name: nvjpeg, conda: libnvjpeg-dev, megabytes: 3, header: nvjpeg.h, kin: nvjpeg.h}
- {name: nvml, conda: cuda-nvml-dev, megabytes: 1, header: nvml.h, kin: nvml.h}
- {name: nvrtc, conda: cuda-nvrtc-dev, megabytes: 70, header: nvrtc.h, kin: nvrtc.h}
- {name: nvtx, conda: cuda-nvtx-dev, megabytes: 1, header: nvtx3/nvToolsExt.h, kin: nvtx3/*}
