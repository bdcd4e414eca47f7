# Lines that say little, so that any other row counts first.
errors:
- id: cmake-restarts
  signs: You have changed variables that require your cache to be deleted
  with: "CMAKE_CUDA_COMPILER= "
  when: "!real_error"
  cause: CMake starts over, since the path of nvcc has changed. If that repeats without end, two parts of the project find nvcc by
    different paths. 'nvcc-shim run' gives both one path; delete CMakeCache.txt first.
  try: "{again}"
  otherwise: Remove the project's own line that sets CMAKE_CUDA_COMPILER.
- id: cmake-cannot-use-nvcc
  signs: |-
    Failed to detect a default CUDA architecture
    Couldn't find CUDA library root
    Failed to extract nvcc implicit link line
    Failed to find a working CUDA architecture
    CMAKE_CUDA_ARCHITECTURES must be valid if set
    CMAKE_CUDA_COMPILER not set, after EnableLanguage
  cause: CMake found no nvcc, or its trial compile with nvcc failed. CMake remembers the failure, so delete
    CMakeCache.txt first.
  try: |-
    {fit}
    nvcc-shim doctor
- id: cmake-cannot-use-nvcc
  signs: |-
    Compiling the CUDA compiler identification source file
    do not all work with this compiler
    The CUDA compiler * is not able to compile a simple test program
  cause: CMake found an nvcc, but its trial compile failed; nvcc's own error comes after this line. The usual reasons are a gcc
    that nvcc refuses and a target that nvcc lacks. --fit repairs both. CMake remembers the failure, so delete CMakeCache.txt
    first.
  try: |-
    {fit}
    nvcc-shim doctor
- id: no-nvcc
  signs: |-
    ] Error 127
    failed with exit * 127
    returned non-zero exit status 127
  when: run !cuda !real_error
  cause: The build called nvcc, and there is no CUDA toolkit here. --cuda downloads one, with no need for root.
  try: --cuda=auto {again}
- id: translated-messages
  signs: |-
    : 错误：
    : 致命错误：
    : エラー:
    : ошибка:
    : erreur:
    : Fehler:
  when: "!real_error"
  cause: The compiler's messages are translated, and the shim reads only English.
  try: LANGUAGE=en {again}
- id: only-the-last-lines
  about: ABOUT_TARGETS
  signs: |-
    Error compiling objects for extension
    Error building extension '
    CalledProcessError: Command '
    command '*' failed with exit
    subprocess-exited-with-error
    Failed building wheel for
    failed to run custom build command
    Error generating file
    detected in the compilation of
    ld returned 1 exit status
    linker command failed with exit code
    ninja: build stopped
    recipe for target * failed
    Command errored out with exit status
    metadata-generation-failed
    Failed to build installable wheels
    Could not build wheels for
    Configuring incomplete, errors occurred
    make*] Error
  when: "!run !real_error"
  is_aftermath: yes
  cause: This line only says that a step failed. The step's own error is earlier in the output, or in a log of its own.
  try: "{fit}  # shows the error, and may repair it"
