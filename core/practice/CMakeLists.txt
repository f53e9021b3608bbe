target_sources(searchlight_core PRIVATE
  marks.cpp
  route/answer_text.cpp route/diagnosis.cpp route/figures.cpp route/follow_through.cpp
  route/marking.cpp route/mentions.cpp route/state_names.cpp route/steered_frontier.cpp
  route/tree_marking.cpp route/wording.cpp)
