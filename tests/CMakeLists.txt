netloupe_library(netloupe_test_support support)
target_link_libraries(netloupe_test_support PUBLIC netloupe_model Qt6::Test PRIVATE netloupe_io)
target_compile_definitions(netloupe_test_support PRIVATE NETLOUPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The linker takes this only for programs without a main() of their own.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# netloupe_tests(NAME LIBRARY...): one program for the current folder, and one CTest entry per tst_*.cpp in it.
function(netloupe_tests name)
    add_executable(tst_${name})
    netloupe_add_folders(tst_${name} .)
    set_target_properties(tst_${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(tst_${name} PRIVATE netloupe_test_support ${ARGN})
    get_target_property(sources tst_${name} SOURCES)
    list(FILTER sources INCLUDE REGEX "/tst_[^/]*\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(suite ${source} NAME_WE)
        add_test(NAME ${name}/${suite} COMMAND tst_${name} ${suite})
        set_tests_properties(${name}/${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 300)
    endforeach()
endfunction()

foreach(folder model io runtime fuzz cli widgets bench)
    add_subdirectory(${folder})
endforeach()
