target_sources(searchlight_core PRIVATE budget.cpp decimal.cpp text.cpp)
