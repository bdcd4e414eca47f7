# A host compiler that nvcc cannot use, and options that a compiler refuses.
errors:
- id: host-compiler
  signs: |-
    unsupported GNU version!
    unsupported clang version!
    of the host compiler (*) is not supported
    Unsupported host compiler '
    No supported gcc/g++ host compiler found
    Failed to preprocess host compiler properties
  cause: nvcc cannot use the host compiler, or finds none. --fit picks an installed g++ that works.
  try: &host_try |-
    {fit}
    --cuda={in_use} {fit}  # downloads a g++ for nvcc
    nvcc-shim doctor
- id: host-compiler
  signs: |-
    cannot execute 'cc1plus'
    error trying to exec 'cc1plus'
  with: nvcc
  cause: This gcc lacks its C++ half. Install the g++ of the same release; 'gcc --version' prints the release. --fit gives nvcc
    another g++ if one is installed.
  try: *host_try
- id: glibc-headers
  signs: |-
    invalid argument to attribute "__mode__"
    identifier "__float128" is undefined
  in: /bits/floatn.h
  cause: This nvcc cannot read the 128-bit floating-point types in the headers of glibc 2.26 or later. An older g++ does not
    help. Use a newer toolkit; on x86, CUDA 9.1 reads them.
- id: glibc-clash
  missing: MISSING_REPAIR
  names: glibc_*
  when: "!fit"
  cause: The toolkit and this system's glibc declare math functions such as cospi differently, so nvcc fails on every file.
    --fit repairs this.
  try: "{fit}"
- id: dialects-differ
  signs: redefinition of 'constexpr const _Tp std::integral_constant
  cause: nvcc compiles this file as C++17, and -Xcompiler gives g++ an older -std. The two must agree, and this option gives
    g++ C++17 too.
  try: NVCC_APPEND_FLAGS=-Xcompiler=-std=c++17 {again}
- id: host-headers
  signs: "'__is_*' is not a function or static data member"
  in: /include/c++/
  with: std=c++11
  cause: nvcc cannot read the headers of this g++ as C++11. Change -std=c++11 to -std=c++14 in the project's flags. --fit picks
    an older g++ if one is installed.
  try: *host_try
- id: host-headers
  in: |-
    /include/c++/
    /lib/gcc/*/include/
    /bits/floatn
  signs: |-
    user-defined literal operator not found
    identifier "{name}" is undefined
    parameter packs not expanded with
    type name is not allowed
    invalid combination of type specifiers
    '__*' is not a function or static data member
    mismatched argument pack lengths while expanding
    body of constexpr function *std::_TC<
  names: __* _Float* char8_t
  cause: &gcc_too_new nvcc cannot read the headers of this host compiler, which is newer than the toolkit. --fit picks
    an older g++ if one is installed.
  try: *host_try
- id: host-headers
  in: /include/*intrin.h(
  signs: |-
    is incompatible with parameter of type
    vector_size attribute requires
  cause: *gcc_too_new
  try: *host_try
- id: host-headers
  signs: attribute "__malloc__" does not take arguments
  cause: *gcc_too_new
  try: *host_try
- id: host-headers
  missing: MISSING_NAME
  names: _Float32* _Float64* _Float128* __builtin_ia32_* __builtin_dynamic_object_size
  cause: *gcc_too_new
  try: *host_try
- id: glibc-headers
  signs: "'memcpy' was not declared in this scope"
  in: /usr/include/string.h
  cause: The nvcc of CUDA 7.5 cannot read the string.h of this glibc. Add -D_FORCE_INLINES to the project's flags for nvcc,
    or use a newer toolkit.
- id: glibc-headers
  signs: identifier "__*" is undefined
  in: /bits/math-vector.h
  cause: This nvcc cannot read the vector types in the headers of glibc 2.38 or later for Arm. Use a newer toolkit.
- id: no-32-bit
  signs: |-
    Cannot compile in the 32-bit mode
    Unknown option '-m32'
    32 bit compilation is only supported
    Value '32' is not defined for option 'machine'
  cause: The build asks nvcc for 32-bit code, which this toolkit does not make. Remove -m32 from the project's flags. With
    CMake's FindCUDA, set CUDA_64_BIT_DEVICE_CODE to ON.
- id: unknown-option
  signs: Unknown option '{name}'
  in: nvcc
  names: &options_of_gcc -W* -fPI* -fpi* -fopenmp* -fno-* -fvisibility* -fdiagnostics-* -fstack-* -ffast-math -fexceptions
    -march=* -mtune=* -mcpu=* -msse* -mavx* -mfma -mno-* -pthread -pipe -rdynamic W* fPI* fopenmp march=* pthread
  when: cuda<11.0
  cause: nvcc got {name}, which is an option for gcc. In the project's flags for nvcc, put -Xcompiler before that option.
- id: unknown-option
  signs: Unknown option '{name}'
  in: nvcc
  names: *options_of_gcc
  cause: nvcc got {name}, which is an option for gcc. nvcc can hand such options on, as it does those after -Xcompiler.
  try: NVCC_PREPEND_FLAGS=-forward-unknown-to-host-compiler {again}
- id: unknown-option
  signs: Unknown option '{name}'
  in: nvcc
  when: harmless_option
  cause: This toolkit lacks the option {name}, which changes only speed, size or messages. --fit drops it.
  try: "{fit}"
  otherwise: Remove the option from the project's flags.
- id: nvcc-option-for-gcc
  signs: |-
    unrecognized command*line option '{name}'
    unrecognized debug output level '{name}'
  names: -arch=sm_* -arch=compute_* -gencode* encode* --generate-code* -Xcompiler* -Xptxas* -Xcudafe* --compiler-options*
    --expt-* --use_fast_math --ptxas-options* -ccbin*
  cause: gcc got an option that only nvcc knows. The build gives nvcc's flags to files that gcc compiles or links. Keep
    the flags apart; in CMake, put nvcc's inside $<$<COMPILE_LANGUAGE:CUDA>:...>.
- id: stray-argument
  signs: |-
    A single input file is required for a non-link phase
    Don't know what to do with '
  cause: nvcc took a stray word of its command for an input file. Look in the command for a path with a space, an
    option that has lost its dash or its value, or an option of the host compiler without -Xcompiler.
- id: misread-option
  signs: |-
    '{name}': expected a number
  in: nvcc
  cause: nvcc took {name} for the number that its own -m, -O or -t needs. Write -O2 for a bare -O. If the option is for
    gcc, as -Os is, put -Xcompiler before it in the project's flags.
- id: empty-gencode
  signs: |-
    '{name}' is not in 'keyword=value' format
  in: nvcc
  cause: nvcc took {name} for the value of -gencode, so the project's list of targets is empty or misspelt. The right
    form is -gencode arch=compute_{number},code=sm_{number}.
- id: empty-gencode
  signs: Option '--generate-code *', missing code
  cause: A -gencode option lacks its second half, which a comma must join to the first. The right form is
    -gencode arch=compute_{number},code=sm_{number}.
- id: repeated-option
  signs: |-
    redefinition of argument '{name}'
  in: nvcc
  cause: The command gives nvcc the option {name} twice, and this nvcc allows it once. Remove one from the project's
    flags.
- id: host-compiler
  signs: Host compiler targets unsupported OS
  cause: nvcc's host compiler builds for another system or processor, or is no compiler. On Linux, give -ccbin a g++
    for this machine. On Windows, build in Visual Studio's x64 Native Tools prompt.
