file(GLOB fuzz_targets CONFIGURE_DEPENDS targets/*.cpp)
# Objects, because a linker would drop the targets, which register themselves, from an archive.
add_library(fuzz_targets OBJECT target.cpp ${fuzz_targets})
target_include_directories(fuzz_targets PUBLIC .)
target_link_libraries(fuzz_targets PUBLIC Searchlight::core)

if(SEARCHLIGHT_FUZZ)
  add_executable(fuzzer libfuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
