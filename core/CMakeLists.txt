add_library(searchlight_core STATIC)
add_library(Searchlight::core ALIAS searchlight_core)
target_compile_features(searchlight_core PUBLIC cxx_std_20)
target_include_directories(searchlight_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

add_subdirectory(base)
add_subdirectory(connect4)
add_subdirectory(push4)
