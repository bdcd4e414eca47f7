# Errors of CMake that have nothing to do with CUDA.
errors:
- id: moved-build-folder
  signs: |-
    is different than the directory * where CMakeCache.txt was created
    Does not match the generator used previously
  cause: The build folder was configured in another place, or for another generator. Delete CMakeCache.txt, and configure
    again.
- id: cmake-lacks-features
  signs: |-
    no known features for * compiler
    The compiler feature * is not known to
  cause: CMake does not know that this compiler has the C++ features that the project asks for. The compiler or CMake is
    too old, or CMake could not run the compiler. Use newer ones, and delete CMakeCache.txt.
- id: old-cmake
  signs: CMake {name} or higher is required.  You are running
  cause: The project needs CMake {name} or later.
  try: pip install --upgrade cmake
- id: cmake-too-new
  signs: Compatibility with CMake < 3.5 has been removed
  cause: CMake 4 refuses projects that were written for a CMake before 3.5. --fit sets the variable that lets them through.
  try: |-
    {fit}
    CMAKE_POLICY_VERSION_MINIMUM=3.5 {again}
- id: package-not-found
  signs: |-
    Could not find a package configuration file provided by "{name}"
    CMake Error*Could NOT find {name}
  vague: yes
  cause: CMake does not find {name}. Install its development package, or add its folder to CMAKE_PREFIX_PATH.
- id: stopped-by-project
  signs: "CMake Error at {name} (message):"
  names: "*CMakeLists.txt:* cmake/*"
  vague: yes
  cause: The project's own check at {name} stopped CMake, and its message says what it needs. Give CMake a variable as
    -DNAME=value. CMake remembers old values in CMakeCache.txt.
