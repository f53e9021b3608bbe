find_package(GTest)
if(NOT GTest_FOUND)
  message(WARNING "GoogleTest was not found, so the tests are not built. "
                  "Install it (libgtest-dev, or googletest in Homebrew), or use ./run test.")
  return()
endif()
include(GoogleTest)

file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS core/*_test.cpp)
add_executable(core_tests ${core_tests})
target_include_directories(core_tests PRIVATE core)
target_compile_definitions(core_tests PRIVATE SEARCHLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(core_tests PRIVATE Searchlight::core GTest::gtest_main)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)

if(NOT SEARCHLIGHT_SANITIZE)
  add_executable(native_traces engine/native_traces.cpp)
  target_link_libraries(native_traces PRIVATE Searchlight::core)
endif()
