target_sources(searchlight_core PRIVATE game.cpp notation.cpp player.cpp)
