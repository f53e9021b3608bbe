target_sources(searchlight_core PRIVATE
  generators.cpp lanes.cpp map.cpp map_text.cpp pathfinder.cpp regions.cpp scenario.cpp trace.cpp)
