netloupe_library(netloupe_model core tensor graph document run)
target_link_libraries(netloupe_model PUBLIC Qt6::Core)
