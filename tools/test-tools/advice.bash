# Releases of other tools that provoke a known error, and the packages that its advice installs.

# Wheels for Python 3.10, so that a test can follow a `pip install` without the network.
wheelhouse() {
    local requirements
    from_conda "$1" python=3.10 pip
    for requirements in 'cmake ninja numpy setuptools wheel' 'numpy<2 setuptools<70' setuptools==59.5.0; do
        # shellcheck disable=SC2086 # several words
        "$1/bin/python" -m pip download --quiet --only-binary :all: --dest "$1/wheels" $requirements
    done
}

install_once wheelhouse wheelhouse
install_once eigen-3.3.3 from_conda --no-deps eigen=3.3.3
install_once eigen-3.4 from_conda --no-deps eigen=3.4.0
install_once binutils-2.31 from_conda --no-deps binutils_impl_linux-64=2.31.1
install_once libstdc++-9 from_conda --no-deps libstdcxx-ng=9.3
install_once protobuf-3.12 from_conda libprotobuf=3.12.4
install_once protobuf-3.21 from_conda libprotobuf=3.21.12
install_once go from_conda go-nocgo=1.22.12
