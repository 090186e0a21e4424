set(libraries netloupe_io netloupe_io_run netloupe_media_worker netloupe_drawn netloupe_compare netloupe_quantize netloupe_edit_support netloupe_runtime)
netloupe_tests(fuzz ${libraries})
set_source_files_properties(Targets.cpp PROPERTIES COMPILE_DEFINITIONS NETLOUPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# An object library in every build, so that the compiler and the linter always see it.
add_library(netloupe_fuzz_driver OBJECT driver/main.cpp)
target_link_libraries(netloupe_fuzz_driver PRIVATE netloupe_model)
if(NETLOUPE_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_executable(fuzz Targets.cpp)
    target_link_libraries(fuzz PRIVATE netloupe_fuzz_driver ${libraries})
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
