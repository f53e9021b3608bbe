target_sources(searchlight_core PRIVATE search.cpp solver.cpp table.cpp)
