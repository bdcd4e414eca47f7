# Headers that are not a project's own code; compiled into the program. These libraries are made to
# be read under several dialects in one program. A star stands for any text.
libraries:
- {paths: "/usr/include/* /usr/local/include/* /usr/*-linux-*/include/* */sysroot/* */glibc-*"}
- {paths: "*/include/c++/* */lib*/gcc/* */lib*/clang/*"}
- {paths: "/usr/local/cuda*/include/* */targets/*-linux/include/* */bin/../*include/* */nvidia/*/include/*"}
- {paths: "*/thrust/* */cub/* */cccl/* */cuda/std/* */cutlass/* */cute/*"}
- {paths: "*/ATen/* */c10/* */include/torch/* */include/THC/* */pybind11/* */include/python3* */include/numpy/*"}
- {paths: "*/Eigen/* */boost/* */opencv2/* */glm/* */fmt/* */spdlog/* */gtest/* */gmock/* */nlohmann/*"}
- {paths: "*/json.hpp */rapidjson/* */cereal/* */catch.hpp */doctest.h */cxxopts.hpp */CLI11.hpp */half.hpp"}
- {paths: "*/nvcc-shim.repairs/*"}
