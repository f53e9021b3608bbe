target_sources(searchlight_core PRIVATE
  console.cpp game.cpp notation.cpp player.cpp
  engine/engine.cpp engine/prover.cpp engine/search.cpp engine/tree.cpp)
