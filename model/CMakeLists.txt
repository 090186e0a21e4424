netloupe_library(netloupe_model core tensor graph document input run layout plot)
target_link_libraries(netloupe_model PUBLIC Qt6::Gui)

add_subdirectory(analysis)
add_subdirectory(workspace)
add_subdirectory(edit)
