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

# The package managers, best first. NVIDIA's wheels serve from CUDA 13.0 on.
#
#   words      come before the folder and the packages
#   variables  keep it from recording or refusing a folder that is none of the user's environments
#   live       yes if it shows its progress on stderr, which then cannot be kept to find the cause
managers:
- {program: pip, source: SOURCE_WHEELS, variables: PIP_REQUIRE_VIRTUALENV=0 PIP_ROOT_USER_ACTION=ignore,
   words: "install --no-input --no-user --only-binary :all: --target"}
- {program: pip3, source: SOURCE_WHEELS, variables: PIP_REQUIRE_VIRTUALENV=0 PIP_ROOT_USER_ACTION=ignore,
   words: "install --no-input --no-user --only-binary :all: --target"}
- {program: uv, source: SOURCE_WHEELS, live: yes, words: "pip install --only-binary :all: --target"}
- {program: micromamba, source: SOURCE_CONDA,
   words: create --yes --override-channels --channel conda-forge --prefix}
- {program: mamba, source: SOURCE_CONDA, variables: CONDA_REGISTER_ENVS=false,
   words: create --yes --override-channels --channel conda-forge --prefix}
- {program: conda, source: SOURCE_CONDA, variables: CONDA_REGISTER_ENVS=false,
   words: create --yes --no-default-packages --override-channels --channel conda-forge --prefix}

# Why a package manager failed. The first row with a sign in its errors counts. With no network, pip
# too says that it found no such package.
failures:
- {cause: the disk is full, signs: No space left on device|Disk quota exceeded}
- cause: it cannot reach its packages; check the network, and its proxy and certificates
  signs: Download error|CondaHTTPError|Retrying (Retry|Could not fetch URL
- cause: its packages do not include that release for this machine; try a neighbouring release
  signs: Could not solve|PackagesNotFoundError|UnsatisfiableError|No matching distribution
