# What a newer gcc, clang or glibc refuses in source that older ones took.
repairs:
- id: glibc_sinpi
  signs: |
    exception specification is incompatible with that of previous function 'sinpi'
    exception specification is incompatible with that of previous function 'cospi'
  for: nvcc
  in_checks: CHECK_OF_FEATURE
  first: system/sinpi
  says: hid the sinpi and cospi of glibc 2.41, which clash with CUDA's
  faithful: &cuda_serves CUDA's own functions serve, as with an older glibc.
- id: glibc_rsqrt
  signs: exception specification is incompatible with that of previous function 'rsqrt'
  for: nvcc
  in_checks: CHECK_OF_FEATURE
  first: system/rsqrt
  says: hid the rsqrt of glibc 2.42, which clashes with CUDA's
  faithful: *cuda_serves

- id: before_cpp17
  signs: |
    ISO C++17 does not allow
    is forbidden in C++17
    dynamic exception specifications are not permitted
    'filesystem' is ambiguous
    'byte' is ambiguous
    'data' is ambiguous
    'size' is ambiguous
    'empty' is ambiguous
    'clamp' is ambiguous
    'sample' is ambiguous
    'apply' is ambiguous
    comparison object must be invocable as const
  older_dialect: c++14
  says: lowered -std to c++14, since the source is not valid C++17
  faithful: *same_text
- id: before_cpp20
  signs: |
    'rebind' in '*std::allocator<
    std::allocator<*' has no member
    is not a member of 'std::allocator<
    in 'class std::allocator<*' does not name a
    named '*' in 'std::allocator<
    no match for 'operator>>' (operand types are '*stream* and 'char*')
    invalid operands to binary expression ('*stream*' *and 'char *')
    char8_t
    expected unqualified-id before 'requires'
    expected * before 'concept'
    template-id not allowed for
  older_dialect: c++17
  says: lowered -std to c++17, since the source is not valid C++20
  faithful: *same_text
- id: before_c23
  signs: |
    'bool' cannot be defined via 'typedef'
    cannot use keyword 'false' as enumeration constant
    cannot use keyword 'true' as enumeration constant
    too many arguments to function*; expected 0, have
  unless: &older_c -ansi -std=*89 -std=*90 -std=*99 -std=*11 -std=*17 -std=*18
  options: -std=gnu17
  says: &not_c23 lowered -std to gnu17, since the source is not valid C23
  faithful: *same_text
# C23 reads "int f();" as "int f(void);".
- id: empty_parameters
  signs: |
    conflicting types for '
    incompatible pointer type
  with: (void)'
  unless: *older_c
  options: -std=gnu17
  says: *not_c23
  faithful: *same_text

# These make warnings of errors. Their signs are the cases that are known to lose nothing.
- id: narrowing
  signs: |
    narrowing conversion of*[-Wnarrowing]
    [-Wc++11-narrowing]
  # Where char has no sign, as on Arm.
  except: |
    '-*' to 'char'
    evaluates to -*to type 'char'
  options: -Wno-error=narrowing
  lets_through: -Wnarrowing -Wc++11-narrowing -Woverflow -Wconstant-conversion
  says: allowed narrowing conversions in braces, as C++98 did
  faithful: The values are those of C++98, and a constant that would lose bits stays an error.
- id: permissive
  signs: |
    'constexpr' needed for in-class initialization*[-fpermissive]
    no declarations were found by argument-dependent lookup*[-fpermissive]
    operand of shift expression*[-fpermissive]
    extra qualification*[-fpermissive]
  options: -fpermissive
  lets_through: -fpermissive
  says: &permissive added -fpermissive for C++ that older releases of g++ took
  faithful: All that the option lets through is checked to be among the listed cases.
- id: null_characters
  signs: ISO C++ forbids comparison between pointer and integer [-fpermissive]
  with: |
    =*'\0'
    '\0'*=
    =*false
  options: -fpermissive
  lets_through: -fpermissive
  says: *permissive
  faithful: C++98 read these as the null pointer, and so does the option.
- id: implicit_int
  signs: "[-Wimplicit-int]"
  with: |
    return type defaults
    static
    register
  except: type of '
  options: -Wno-error=implicit-int
  lets_through: -Wimplicit-int
  says: allowed declarations with no type in C, as gcc did before release 14
  faithful: These definitions always meant int. A parameter or an extern with no type, which may hide a pointer, stays an error.
- id: implicit_declarations
  signs: "[-Wimplicit-function-declaration]"
  condition: IS_DECLARED_WITH_INTS
  options: -Wno-error=implicit-function-declaration
  lets_through: -Wimplicit-function-declaration
  says: allowed calls with no declaration in C, as gcc did before release 14
  faithful: Each function is checked to return int or nothing, and to take only ints and pointers.
- id: loose_pointers
  signs: "[-Wincompatible-pointer-types]"
  condition: READS_THE_SAME_BYTES
  options: -Wno-error=incompatible-pointer-types
  lets_through: -Wincompatible-pointer-types
  says: allowed conversions of pointers without a cast in C, as gcc did before release 14
  faithful: Each conversion is checked to be between pointers to pointers, to bytes, or of a callback that takes pointers.
- id: loose_returns
  signs: in function returning void [-Wreturn-mismatch]
  options: -Wno-error=return-mismatch
  lets_through: -Wreturn-mismatch
  says: allowed a function with no result to return a value, as gcc did before release 14
  faithful: No caller can read the value.

- id: common_symbols_in_source
  signs: &defined_twice |
    multiple definition of
    duplicate symbol:
  options: -fcommon
  action: ACTION_COMPILE_WITH_COMMON
  is_guess: "yes"
  says: added -fcommon to merge C variables that several files define, as gcc did before release 10
  faithful: It was the default, and merges only C variables that have no value.
- id: common_symbols_in_objects
  signs: *defined_twice
  link_options: -Wl,--allow-multiple-definition
  action: ACTION_MERGE_COMMON_SYMBOLS
  is_guess: "yes"
  says: merged C variables that several files define, as gcc did before release 10
  faithful: Each later definition is checked to be a C variable with no value that fits in the first.
- id: fixed_addresses
  signs: |
    can not be used when making a PIE object
    ; recompile with -fPIC
  unless: -shared --shared -pie -static-pie
  link_options: -no-pie
  says: linked with -no-pie, since an object was built without -fPIC
  faithful: It changes only where the program is loaded.
