add_subdirectory(exercises)
add_subdirectory(route)
