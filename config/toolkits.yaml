# CUDA releases, oldest first; compiled into the program. What an installed nvcc supports comes
# from asking it. This table serves advice, `explain --toolkit`, and an nvcc whose help is unreadable.
#
#   driver    the Linux driver that was released with it, where that is known
#   jit_from  the oldest CUDA whose driver compiles its PTX, if that is not this release itself
#   ptx       the .version of its PTX; from 11.0 on
#   initial   the target that nvcc uses when none is given
#   targets   every sm_ name; each also exists as compute_, except 21
#   features  lto_ names, and the keywords of -arch
#
# Measured on the releases that tools/install-test-tools installs; the rest is from NVIDIA's documentation.
releases:
- version: "6.5"
  driver: "340"
  initial: 20
  targets: 11 12 13 20 21 30 32 35 37 50 52
- version: "7.0"
  driver: "346.46"
  initial: 20
  targets: 20 21 30 32 35 37 50 52 53
- version: "7.5"
  driver: "352.31"
  initial: 20
  targets: 20 21 30 32 35 37 50 52 53
- version: "8.0"
  driver: "367.48"
  initial: 20
  targets: 20 21 30 32 35 37 50 52 53 60 61 62
- version: "9.0"
  driver: "384.81"
  initial: 30
  targets: 30 32 35 37 50 52 53 60 61 62 70
- version: "9.1"
  driver: "390.46"
  initial: 30
  targets: 30 32 35 37 50 52 53 60 61 62 70 72
- version: "9.2"
  driver: "396.26"
  initial: 30
  targets: 30 32 35 37 50 52 53 60 61 62 70 72
- version: "10.0"
  driver: "410.48"
  initial: 30
  targets: 30 32 35 37 50 52 53 60 61 62 70 72 75
- version: "10.1"
  driver: "418.39"
  initial: 30
  targets: 30 32 35 37 50 52 53 60 61 62 70 72 75
- version: "10.2"
  driver: "440.33"
  initial: 30
  targets: 30 32 35 37 50 52 53 60 61 62 70 72 75
- version: "11.0"
  ptx: "7.0"
  driver: "450.51.05"
  initial: 52
  targets: 35 37 50 52 53 60 61 62 70 72 75 80
  features: lto
- version: "11.1"
  ptx: "7.1"
  driver: "455.23"
  initial: 52
  targets: 35 37 50 52 53 60 61 62 70 72 75 80 86
  features: lto
- version: "11.2"
  ptx: "7.2"
  driver: "460.27.03"
  initial: 52
  targets: 35 37 50 52 53 60 61 62 70 72 75 80 86
  features: lto
- version: "11.3"
  ptx: "7.3"
  driver: "465.19.01"
  initial: 52
  targets: 35 37 50 52 53 60 61 62 70 72 75 80 86
  features: lto
- version: "11.4"
  ptx: "7.4"
  driver: "470.42.01"
  initial: 52
  targets: 35 37 50 52 53 60 61 62 70 72 75 80 86 87
  features: lto
- version: "11.5"
  ptx: "7.5"
  driver: "495.29.05"
  initial: 52
  targets: 35 37 50 52 53 60 61 62 70 72 75 80 86 87
  features: lto all all-major
- version: "11.6"
  ptx: "7.6"
  driver: "510.39.01"
  initial: 52
  targets: 35 37 50 52 53 60 61 62 70 72 75 80 86 87
  features: lto all all-major native
- version: "11.7"
  ptx: "7.7"
  driver: "515.43.04"
  initial: 52
  targets: 35 37 50 52 53 60 61 62 70 72 75 80 86 87
  features: lto all all-major native
- version: "11.8"
  ptx: "7.8"
  driver: "520.61.05"
  initial: 52
  targets: 35 37 50 52 53 60 61 62 70 72 75 80 86 87 89 90
  features: lto all all-major native
- version: "12.0"
  ptx: "8.0"
  driver: "525.60.13"
  initial: 52
  targets: 50 52 53 60 61 62 70 72 75 80 86 87 89 90 90a
  features: lto all all-major native
- version: "12.1"
  ptx: "8.1"
  driver: "530.30.02"
  initial: 52
  targets: 50 52 53 60 61 62 70 72 75 80 86 87 89 90 90a
  features: lto all all-major native
- version: "12.2"
  ptx: "8.2"
  driver: "535.54.03"
  initial: 52
  targets: 50 52 53 60 61 62 70 72 75 80 86 87 89 90 90a
  features: lto all all-major native
- version: "12.3"
  ptx: "8.3"
  driver: "545.23.06"
  initial: 52
  targets: 50 52 53 60 61 62 70 72 75 80 86 87 89 90 90a
  features: lto all all-major native
- version: "12.4"
  ptx: "8.4"
  driver: "550.54.14"
  initial: 52
  targets: 50 52 53 60 61 62 70 72 75 80 86 87 89 90 90a
  features: lto all all-major native
- version: "12.5"
  ptx: "8.5"
  driver: "555.42.02"
  initial: 52
  targets: 50 52 53 60 61 62 70 72 75 80 86 87 89 90 90a
  features: lto all all-major native
- version: "12.6"
  ptx: "8.5"
  driver: "560.28.03"
  jit_from: "12.5"
  initial: 52
  targets: 50 52 53 60 61 62 70 72 75 80 86 87 89 90 90a
  features: lto all all-major native
- version: "12.8"
  ptx: "8.7"
  driver: "570.26"
  initial: 52
  targets: 50 52 53 60 61 62 70 72 75 80 86 87 89 90 90a 100 100a 101 101a 120 120a
  features: lto all all-major native
- version: "12.9"
  ptx: "8.8"
  driver: "575.51.03"
  initial: 52
  targets: 50 52 53 60 61 62 70 72 75 80 86 87 89 90 90a 100 100a 100f 101 101a 101f 103 103a 103f
    120 120a 120f 121 121a 121f
  features: lto all all-major native
- version: "13.0"
  ptx: "9.0"
  driver: "580.65.06"
  initial: 75
  targets: 75 80 86 87 88 89 90 90a 100 100a 100f 103 103a 103f 110 110a 110f 120 120a 120f 121 121a
    121f
  features: lto all all-major native
- version: "13.1"
  ptx: "9.1"
  driver: "590.44.01"
  initial: 75
  targets: 75 80 86 87 88 89 90 90a 100 100a 100f 103 103a 103f 110 110a 110f 120 120a 120f 121 121a
    121f
  features: lto all all-major native
- version: "13.2"
  ptx: "9.2"
  driver: "595.45.04"
  initial: 75
  targets: 75 80 86 87 88 89 90 90a 100 100a 100f 103 103a 103f 110 110a 110f 120 120a 120f 121 121a
    121f
  features: lto all all-major native
- version: "13.3"
  ptx: "9.3"
  initial: 75
  targets: 75 80 86 87 88 89 90 90a 100 100a 100f 103 103a 103f 110 110a 110f 120 120a
    120f 121 121a 121f
  features: lto all all-major native
- version: "13.4"
  ptx: "9.4"
  initial: 75
  targets: 75 80 86 87 88 89 90 90a 100 100a 100f 103 103a 103f 107 107a 107f 110 110a 110f 120 120a
    120f 121 121a 121f
  features: lto all all-major native
- version: "13.5"
  ptx: "9.5"
  initial: 75
  targets: 75 80 86 87 88 89 90 90a 100 100a 100f 103 103a 103f 107 107a 107f 110 110a 110f 120 120a
    120f 121 121a 121f
  features: lto all all-major native

# Where releases read a command differently. `from` and `to` are the first and the last that do.
# Each boundary is a measured release; 11.3 to 11.8, 12.3 and 12.5 are taken to be like a neighbour.
quirks:
  # NVCC_PREPEND_FLAGS and NVCC_APPEND_FLAGS mean nothing.
  QUIRK_IGNORES_VARIABLES: {to: "10.2"}
  # In "-arch= sm_80" the option takes the next argument.
  QUIRK_EMPTY_VALUE_TAKES_NEXT: {to: "11.8"}
  # Square brackets group like quotes in every value, not only in -gencode.
  QUIRK_BRACKETS_GROUP: {to: "12.0"}
  # In the two variables, a backslash keeps a quote from closing.
  QUIRK_VARIABLES_HAVE_ESCAPES: {from: "12.4"}
  # An -arch must be valid even if a later one overrides it.
  QUIRK_CHECKS_EVERY_ARCH: {to: "12.6"}
  # -lto and -ltoir name the libraries "to" and "toir".
  QUIRK_NO_LTO_FLAG: {to: "11.8"}
  QUIRK_NO_LTOIR_MODE: {to: "12.6"}
  # A -dlto compile crashes on -arch=all and -arch=all-major.
  QUIRK_LTO_KEYWORD_CRASHES: {from: "12.0", to: "12.2"}
  # A -dlto compile refuses -arch=lto_N.
  QUIRK_LTO_ARCH_FAILS_WITH_DLTO: {to: "11.8"}
  # Without relocatable device code, -arch=lto_N or code=lto_N is refused.
  QUIRK_LTO_ARCH_NEEDS_RDC: {from: "12.0", to: "12.2"}
  QUIRK_LTO_CODE_NEEDS_RDC: {from: "12.4"}
  # A -dlto compile takes any -code list that does not start with SASS, not only lto_N.
  QUIRK_DLTO_TAKES_PTX_CODE: {to: "12.2"}
  # Code for an `f` target cannot come from a plain arch of an earlier major version.
  QUIRK_FAMILY_NEEDS_OWN_MAJOR: {to: "13.0"}
  # Only ptxas refuses `a` code from an `f` arch of an earlier major version, so a link takes it.
  QUIRK_PTXAS_CHECKS_FAMILY: {to: "13.0"}
  # --all-prefix and its kin, which put a command in front of a step, are not known to work.
  QUIRK_NO_STEP_PREFIXES: {to: "11.1"}
  # An `a` target has its feature macro, but no __CUDA_ARCH_SPECIFIC__.
  QUIRK_NO_SPECIFIC_MACROS: {to: "12.8"}
  # It has no -compress-mode, or no --concat.
  QUIRK_NO_COMPRESS_MODE: {to: "12.6"}
  QUIRK_NO_CONCAT: {to: "13.2"}
  # nvlink turns each YIELD in code of an old virtual arch into a NOP. After it has removed an unused
  # variable, it writes another instruction instead. 11.2 and 13.5 are right, and 12.0 to 13.2 are not;
  # the releases in between are taken to be wrong.
  QUIRK_NVLINK_DAMAGES_YIELD: {from: "11.3", to: "13.4"}
  # Its nvlink is not known to have --ignore-host-info.
  QUIRK_NO_IGNORE_HOST_INFO: {to: "11.8"}
