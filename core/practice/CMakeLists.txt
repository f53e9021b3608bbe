target_sources(searchlight_core PRIVATE marks.cpp)

add_subdirectory(exercises)
add_subdirectory(route)
