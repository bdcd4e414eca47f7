# How a configure check is known; compiled into the program. lib/repair/configure_check.c has the
# signs that need no table. A star stands for any text.

# The files that a check names. The first row that matches counts.
checks:
# CMake and Meson ask whether the compiler works at all.
- kind: CHECK_OF_COMPILER
  paths: "*/CMakeFiles/*/CompilerId* */CMakeCUDACompilerABI.* */CMakeFiles/CMakeTmp/*main.cu*
    */CMakeFiles/CMakeScratch/*/main.cu* */meson-private/sanity*"
# Autoconf, and Ruby's mkmf
- {kind: CHECK_OF_FEATURE, paths: "*/conftest.* */conftest"}
# CMake
- {kind: CHECK_OF_FEATURE, paths: "*/CMakeFiles/CMakeTmp/* */CMakeFiles/CMakeScratch/*"}
# Meson, Waf and SCons
- {kind: CHECK_OF_FEATURE, paths: "*/meson-private/* */.conf_check_* */conf_check_* */.sconf_temp/*"}
# FFmpeg's configure script, and pybind11's has_flag
- {kind: CHECK_OF_FEATURE, paths: "*/ffconf.* */flagcheck.cpp"}
# Makefiles that throw the result away
- {kind: CHECK_OF_FEATURE, paths: /dev/null}

# What follows the compiler in a shell command that only wants an answer.
answers:
- {text: "*&& echo yes*"}
- {text: "*&& echo 1 *"}
- {text: "*&& echo *|| echo *"}
- {text: "*; then echo yes*"}
