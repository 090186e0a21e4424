find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(Soxr REQUIRED IMPORTED_TARGET soxr)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-cpp)

netloupe_library(netloupe_model core system system/linux table tensor graph document rules input run results fit)
target_link_libraries(netloupe_model PUBLIC Qt6::Gui
    PRIVATE PkgConfig::Highway PkgConfig::Soxr PkgConfig::Yaml Threads::Threads)
# Highway includes this file again for each instruction set.
set_source_files_properties(tensor/StatisticsKernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_subdirectory(analysis)
netloupe_library(netloupe_drawn layout plot series)
target_link_libraries(netloupe_drawn PUBLIC netloupe_analysis)
add_subdirectory(workspace)
add_subdirectory(edit)
add_subdirectory(compare)
netloupe_library(netloupe_evaluate evaluate)
target_link_libraries(netloupe_evaluate PUBLIC netloupe_compare)
add_subdirectory(quantize)
netloupe_library(netloupe_report report)
target_link_libraries(netloupe_report PUBLIC netloupe_quantize netloupe_drawn)
add_subdirectory(items)
