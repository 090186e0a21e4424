netloupe_library(netloupe_model core tensor graph document input run)
target_link_libraries(netloupe_model PUBLIC Qt6::Gui)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/analysis/CMakeLists.txt)
    add_subdirectory(analysis)
endif()
