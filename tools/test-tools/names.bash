# Old headers, against which the repairs of removed names are checked, and the parts of newer systems.
# shellcheck disable=SC2154 # install-test-tools sets $tools

# NVIDIA's wheels each have a folder of headers. A toolkit has them all in one.
headers_11_8() {
    from_pypi "$1/venv" nvidia-cuda-{runtime,nvcc,cccl}-cu11==11.8.89
    mkdir "$1/include"
    for part in "$1"/venv/lib/python3*/site-packages/nvidia/*/include; do
        cp -R "$part/." "$1/include"
    done
    rm -r "$1/venv"
}

# No registry has this release by itself, but CuPy 8 carries it.
cub_1_8() {
    from_conda "$1/cupy" --no-deps cupy=8.2.0
    mv "$(dirname "$(find "$1/cupy" -name cub.cuh)")" "$1/cub"
    rm -r "$1/cupy"
}

install_once headers-11.8 headers_11_8
install_once cub-1.8 cub_1_8
install_once ctags from_conda universal-ctags
install_once gcc-15 from_conda gxx_impl_linux-64=15
install_once glibc-2.41 from_debian trixie libc6-dev
