cmake_minimum_required(VERSION 3.21)
project(Searchlight VERSION 0.1.0 LANGUAGES CXX)

option(SEARCHLIGHT_TESTS "Build the tests (needs GoogleTest)" ${PROJECT_IS_TOP_LEVEL})
option(SEARCHLIGHT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SEARCHLIGHT_FUZZ "Build the libFuzzer program (needs Clang)" OFF)
option(SEARCHLIGHT_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion)
# A fused multiply-add rounds differently, and results must not depend on the processor.
add_compile_options(-ffp-contract=off)
if(SEARCHLIGHT_WERROR)
  add_compile_options(-Werror)
endif()
if(SEARCHLIGHT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SEARCHLIGHT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(EMSCRIPTEN)
  # conda-forge's Emscripten is paired with a Binaryen that it does not expect: see docs/building.md.
  add_compile_options(-msimd128 -fwasm-exceptions -Wno-version-check)
  add_link_options(-msimd128 -fwasm-exceptions -Wno-version-check)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # Bitboards count bits all the time, and baseline x86-64 has no instruction for that.
  add_compile_options(-mpopcnt)
endif()

add_subdirectory(core)

if(EMSCRIPTEN)
  add_subdirectory(wasm)
else()
  add_subdirectory(core/tools)
  if(SEARCHLIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
