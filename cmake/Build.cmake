# Compiler settings, and the function that turns folders into a target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(NETLOUPE_WERROR "Treat compiler warnings as errors" OFF)
option(NETLOUPE_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(NETLOUPE_UNITY "Compile each folder as one unit: a faster first build, and slower later ones" OFF)

# Fused multiply-adds would change float results from one processor to the next.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off
                    -fno-semantic-interposition)
add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_TO_ASCII)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports the last four falsely inside std::vector, std::variant and std::string.
    add_compile_options(-Wshadow=local -Wno-maybe-uninitialized -Wno-restrict -Wno-array-bounds -Wno-stringop-overflow)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
        # It takes every row that is looked up by a temporary name for a part of that name.
        add_compile_options(-Wno-dangling-reference)
    endif()
else()
    # Clang reports the first inside GCC 12's std::stable_sort. Loop marks are hints, which sanitizers defeat.
    add_compile_options(-Wno-deprecated-declarations -Wno-missing-designated-field-initializers -Wno-pass-failed)
endif()
if(NETLOUPE_WERROR)
    add_compile_options(-Werror)
endif()
if(NETLOUPE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
    # An index past a vector's size often lies inside its allocation.
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        add_compile_options(-fsanitize=fuzzer-no-link)
    endif()
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # The base folder lets checkouts in different places share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold)
endif()

# netloupe_add_folders(TARGET FOLDER...): adds the C++ files directly inside the folders.
# Qt's headers cost more than most files, so a folder may compile as one unit. File-local names must differ within it.
function(netloupe_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${NETLOUPE_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${found} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${found})
    endforeach()
endfunction()

# netloupe_library(NAME FOLDER...): a static library of the folders' files, included from the project's root.
function(netloupe_library name)
    add_library(${name} STATIC)
    netloupe_add_folders(${name} ${ARGN})
    target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
endfunction()
